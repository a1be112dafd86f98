// Asks how to read a file, until it is read or the person gives up.
import type { Contents } from "wallbreak";
import { element } from "../dom";
import type { Answers } from "../state/origin";
import { TaskError } from "../threads/failure";
import { messageOf, sentence } from "../words";
import type { Opened } from "./adopt";
import { Choices } from "./choices";
import { button, buttonRow, field, footer, onDrop, pickFiles, select, showDialog } from "./dialog";
import { isLevel, isPicture, mayBeMaze, type Reading, remarks, tryInspecting, tryReading } from "./reading";
import { RuleList } from "./rules";
import { type Companions, isPictureFile, sortCompanions, type Source, withFiles } from "./source";

const FORMATS = {
  "": "As the content suggests",
  matrix: "Rows of values, with no header",
  contest: "A header of sizes, then rows",
  ascii: "A drawing, one character a cell",
  movingai: "A MovingAI map",
  picture: "A picture, as it is",
};

const ACTIONS = { open: "Open", maze: "Read as a maze", files: "Add the missing file" };
const DROPS_EDITS = "Reading the file again drops the cells that you painted, your links and fences, and any change of size.";

export interface Question {
  source: Source;
  answers: Answers;
  /** What came of those answers. */
  reading: Reading;
  contents: Contents | undefined;
  /** Whether to show every control that applies to such a file, and not only those that it calls for. */
  showsAll?: boolean;
  /** Asked only as the dialog opens, since the map can be painted until then. */
  dropsEdits?: () => boolean;
}

/** It is shown once, and changes nothing of its question, so closing it leaves no trace. */
export class OpenDialog {
  private readonly form = element("form");
  private readonly message = element("div", { role: "alert" });
  private readonly progress = element("p", { className: "working", role: "status" });
  private readonly levels = new Choices("Level", "radio");
  private readonly layers = new Choices("Layers", "checkbox");
  private readonly format = select(FORMATS);
  private readonly formatField = field("Format", this.format);
  private readonly threshold = element("input", { type: "number", min: "0", max: "255", placeholder: "128" });
  private readonly thresholdField = field("Walls are darker than", this.threshold);
  private readonly fileNames = element("p", { className: "aside", role: "status" });
  private readonly filesField = element(
    "fieldset",
    {},
    element("legend", {}, "Tilesets, templates and levels"),
    this.fileNames,
    button("Add files", () => this.pickParts()),
  );
  private readonly rules = new RuleList({
    pick: () => pickFiles(([legend]) => void this.add({ legend })),
    remove: () => this.removeLegend(),
  });
  private readonly mainButton = element("button", { type: "submit", className: "main-action" });
  private readonly otherButton = element("button", { type: "submit" });
  private readonly closed = new AbortController();
  private readonly isLevel: boolean;
  private source: Source;
  private recommended: keyof typeof ACTIONS = "open";
  private offersMaze: boolean;
  /** The format to name when the person turns the maze reading down. */
  private cellByCell: Answers["format"];

  constructor(private readonly question: Question) {
    const { source, answers, reading, contents, showsAll = false } = question;
    this.source = source;
    this.isLevel = isLevel(contents ?? reading) || isLevel(reading);
    this.offersMaze = showsAll && !this.isLevel;
    this.format.value = answers.format ?? "";
    this.threshold.value = String(answers.threshold ?? "");
    this.thresholdField.hidden = !isPicture(source, reading);
    this.formatField.hidden = !answers.format && (!this.offersMaze || !this.thresholdField.hidden);
    this.filesField.hidden = !this.isLevel;
    this.rules.fill(answers.cells ?? []);
    this.rules.offer(contents?.symbols ?? []);
    if (contents && contents.levels.length > 1)
      this.levels.offer(contents.levels, [answers.level ?? contents.levels[0]]);
    if (showsAll && contents && contents.layers.length > 1) this.layers.offer(contents.layers, answers.layers);
    this.levels.element.onchange = () => void this.listSymbols();
    // The contents are those of all levels, unless one was chosen before.
    if (this.levels.chosen().length > 0 && !answers.level) {
      this.rules.offer([]);
      void this.listSymbols();
    }
    this.listFiles();
  }

  /** Gives undefined if the dialog is closed without a map. */
  ask(): Promise<Opened | undefined> {
    const { source, answers, reading, dropsEdits } = this.question;
    const caution = dropsEdits?.() ? DROPS_EDITS : "";
    const buttons = buttonRow(
      this.mainButton,
      this.otherButton,
      button("Cancel", () => dialog.close()),
    );
    this.form.append(
      this.levels.element,
      this.layers.element,
      this.formatField,
      this.thresholdField,
      this.rules.element,
      this.filesField,
      footer(this.message, element("p", { className: "caution" }, caution), this.progress, buttons),
    );
    const dialog = showDialog(`Open ${source.name}`, this.form);
    onDrop(dialog, (files) => void this.addDropped(files));
    this.mainButton.focus({ preventScroll: true });
    // A person who has turned the maze reading down is not urged to it again.
    this.explain(reading, answers.maze ?? mayBeMaze(source, reading));

    return new Promise((resolve) => {
      dialog.addEventListener("close", () => {
        this.closed.abort();
        resolve(undefined);
      });
      this.form.onsubmit = async (event) => {
        event.preventDefault();
        if (dialog.ariaBusy === "true") return;
        const isMain = event.submitter !== this.otherButton;
        if (isMain && this.recommended === "files") return this.pickParts();
        dialog.ariaBusy = "true";
        const opened = await this.read(isMain === (this.recommended === "maze"));
        dialog.ariaBusy = "false";
        // The event that tells of closing comes a moment after it.
        if (!opened || !dialog.open) return;
        resolve(opened);
        dialog.close();
      };
    });
  }

  private async read(maze: boolean): Promise<Opened | undefined> {
    const [source, answers] = [this.source, this.answers(maze)];
    this.progress.textContent = `Reading ${source.name}…`;
    const result = await tryReading(source, answers, this.closed.signal).catch(() => undefined);
    this.progress.textContent = "";
    if (!(result instanceof TaskError)) return result && { source, answers, result };
    this.explain(result, false, maze);
    return undefined;
  }

  private answers(maze: boolean): Answers {
    return {
      format: this.formatFor(maze),
      level: this.levels.chosen()[0],
      layers: this.layers.chosen(),
      cells: this.rules.rules(),
      maze,
      threshold: this.threshold.value === "" ? undefined : this.threshold.valueAsNumber,
    };
  }

  private formatFor(maze: boolean): Answers["format"] {
    const chosen = (this.format.value || undefined) as Answers["format"];
    if (!maze) return chosen ?? this.cellByCell;
    return chosen === "ascii" || chosen === "picture" ? chosen : undefined;
  }

  /** Says what stands in the way, and brings out the controls that can settle it. */
  private explain(reading: Reading, urgesMaze: boolean, triedMaze = false): void {
    const lacksFile = reading instanceof TaskError && reading.kind === "Io";
    if (reading instanceof TaskError && reading.diagnosis === "DrawnMaze") {
      this.cellByCell = reading.choices[0] as Answers["format"];
    }
    this.offersMaze ||= urgesMaze || mayBeMaze(this.source, reading);
    this.recommend(urgesMaze || (triedMaze && this.recommended === "maze") ? "maze" : lacksFile ? "files" : "open");
    // A maze's unknown symbols are its walls. Asking about one would add a rule that opens them.
    const asked = reading instanceof TaskError && !urgesMaze ? this.askAbout(reading) : undefined;
    const lines = asked ? [asked] : remarks(reading).map(sentence);
    if (lines.length === 0 && this.isLevel) {
      lines.push("Any tile is a wall. Rules can name a start, a goal and other ground.");
    }
    this.say(lines);
  }

  private recommend(action: keyof typeof ACTIONS): void {
    this.recommended = action;
    this.mainButton.textContent = ACTIONS[action];
    this.otherButton.textContent = { open: ACTIONS.maze, maze: "Read cell by cell", files: ACTIONS.open }[action];
    this.otherButton.hidden = action === "open" && !this.offersMaze;
  }

  /** Returns a question, where that says more than the error's own message. */
  private askAbout({ kind, choices, unknown, message }: TaskError): string | undefined {
    if (kind === "MissingLevel" && choices.length > 0) {
      this.levels.offer(choices, choices.slice(0, 1));
      this.levels.focus();
      return "Which level do you want to open?";
    }
    if (kind === "MissingLayer" && choices.length > 0) {
      const hasChosen = this.layers.chosen().length > 0;
      this.layers.offer(choices);
      this.layers.focus();
      return hasChosen ? sentence(message) : "Which layers hold the walls?";
    }
    if (kind === "Ambiguous") {
      if (unknown.length > 0) this.rules.askAbout(unknown);
      if (choices.length === 0) return sentence(message);
      this.formatField.hidden = false;
      if (unknown.length > 0) return sentence(message);
      this.format.focus();
      const labels = choices.map((format) => `“${FORMATS[format as keyof typeof FORMATS]}”`);
      return `${sentence(message)} Choose its format: ${labels.join(" or ")}.`;
    }
    if (unknown.length === 0) return undefined;
    this.rules.askAbout(unknown);
    const symbols = this.question.contents?.symbols;
    if (symbols?.every(({ symbol }) => unknown.includes(symbol))) {
      return "This does not look like a map: it has none of the usual symbols. If it is one, say what each stands for.";
    }
    return `${sentence(message)} ${unknown.length > 1 ? "There are others. What does each" : "What does it"} stand for?`;
  }

  private pickParts(): void {
    pickFiles((files) => void this.add({ parts: files.filter((file) => !isPictureFile(file)) }));
  }

  /** Pictures are of no use here. A text that is no part of a level is a legend. */
  private async addDropped(files: File[]): Promise<void> {
    const { legend, parts, unused } = sortCompanions(files.filter((file) => !isPictureFile(file)));
    await this.add({ legend: legend ?? unused[0], parts: this.isLevel ? parts : [] });
  }

  private async add(files: Partial<Companions>): Promise<void> {
    try {
      this.source = await withFiles(this.source, files);
    } catch (error) {
      return this.say([sentence(messageOf(error))]);
    }
    if (files.legend) this.rules.dropUnanswered();
    this.listFiles();
    if (!files.parts?.length) return;
    if (this.recommended === "files") {
      this.recommend("open");
      this.say([]);
    }
    await this.listSymbols();
  }

  private async listSymbols(): Promise<void> {
    const [source, { format, level }] = [this.source, this.answers(false)];
    const contents = await tryInspecting(source, { format, level }, this.closed.signal);
    if (!contents || source !== this.source || level !== this.levels.chosen()[0]) return;
    this.rules.offer(contents.symbols);
    if (!this.layers.element.hidden) this.layers.offer(contents.layers);
  }

  private removeLegend(): void {
    this.source = { ...this.source, legend: undefined };
    this.listFiles();
  }

  private listFiles(): void {
    const names = Object.keys(this.source.files);
    this.fileNames.textContent = names.length > 0 ? `Using ${names.join(", ")}.` : "You can also drop them here.";
    this.rules.nameLegend(this.source.legend?.name);
  }

  private say(lines: string[]): void {
    this.message.replaceChildren(...lines.map((line) => element("p", {}, line)));
  }
}
