// Asks how to read a file, until it is read or the person gives up.
import { element } from "../dom";
import type { ReadOptions } from "wallbreak";
import { messageOf, sentence } from "../words";
import { button, buttonRow, field, pickFiles, select, showDialog } from "./dialog";
import { isLevel, isPicture, mayBeMaze, type Reading, remarks, tryReading } from "./reading";
import { RuleList } from "./rules";
import { addFiles, setLegend, type Source } from "./source";
import { type ReadResult, TaskError } from "./tasks";

const TEXT_FORMATS = {
  "": "As the content suggests",
  matrix: "Rows of values, with no header",
  contest: "A header of sizes, then rows",
  ascii: "A drawing, one character a cell",
  movingai: "A MovingAI map",
};

/** The names of a file's levels or layers, hidden until there is a choice to make. */
class Choices {
  readonly element = element("fieldset", { hidden: true });
  private inputs: HTMLInputElement[] = [];

  constructor(
    private readonly title: string,
    private readonly type: "radio" | "checkbox",
  ) {}

  offer(names: string[]): void {
    this.inputs = names.map((value) => element("input", { type: this.type, name: this.title, value }));
    const labels = this.inputs.map((input) => element("label", { className: "choice" }, input, input.value));
    this.element.replaceChildren(element("legend", {}, this.title), ...labels);
    this.element.hidden = names.length === 0;
    this.inputs[0]?.focus();
  }

  chosen(): string[] {
    return this.inputs.filter((input) => input.checked).map((input) => input.value);
  }
}

/** It keeps its answers, so that the file can be read again with one of them changed. */
export class OpenDialog {
  private readonly form = element("form");
  private readonly message = element("div", { role: "alert" });
  private readonly levels = new Choices("Level", "radio");
  private readonly layers = new Choices("Layers", "checkbox");
  private readonly format = select(TEXT_FORMATS);
  private readonly formatField = field("Format", this.format);
  private readonly threshold = element("input", { type: "number", min: "0", max: "255", placeholder: "128" });
  private readonly thresholdField = field("Walls are darker than", this.threshold);
  private readonly fileNames = element("p", { className: "aside", role: "status" });
  private readonly filesField = element(
    "fieldset",
    {},
    element("legend", {}, "Tilesets, templates and levels"),
    this.fileNames,
    button("Add files", () => this.pick((files) => addFiles(this.source, files))),
  );
  private readonly rules = new RuleList(() =>
    this.pick(async ([file]) => {
      await setLegend(this.source, file);
      this.rules.useLegend(file.name);
    }),
  );
  private readonly mazeButton = element("button", { type: "submit", hidden: true }, "Read as a maze");
  private readonly cancelButton = element("button", { type: "button" }, "Cancel");
  private isLevel = false;

  /** `reading` is the first try, and from then on the newest. */
  constructor(
    private readonly source: Source,
    private reading: Reading,
  ) {
    this.formatField.hidden = this.thresholdField.hidden = this.filesField.hidden = true;
    this.levels.element.onchange = () => this.layers.offer([]);
    if (source.legend) this.rules.useLegend(source.legend.name);
    this.listFiles();
    const open = element("button", { type: "submit", className: "main-action" }, "Open");
    this.form.append(
      this.message,
      this.levels.element,
      this.layers.element,
      this.filesField,
      this.formatField,
      this.thresholdField,
      this.rules.element,
      buttonRow(open, this.mazeButton, this.cancelButton),
    );
  }

  /** Shows the controls that the file calls for. Gives null if the dialog is closed without a map. */
  ask(): Promise<ReadResult | null> {
    return new Promise((resolve) => {
      const dialog = showDialog(`Open ${this.source.name}`, this.form);
      dialog.addEventListener("close", () => resolve(null));
      this.cancelButton.onclick = () => dialog.close();
      this.explain();
      this.form.onsubmit = async (event) => {
        event.preventDefault();
        if (dialog.ariaBusy === "true") return;
        dialog.ariaBusy = "true";
        this.reading = await tryReading(this.source, this.options(event.submitter === this.mazeButton));
        dialog.ariaBusy = "false";
        if (this.reading instanceof TaskError) return this.explain();
        resolve(this.reading);
        dialog.close();
      };
    });
  }

  /** As `ask`, with every control that applies to such a file. */
  askAll(): Promise<ReadResult | null> {
    const answer = this.ask();
    if (this.isLevel) this.filesField.hidden = false;
    else this.mazeButton.hidden = false;
    if (!this.isLevel && this.thresholdField.hidden) this.formatField.hidden = false;
    return answer;
  }

  private options(maze: boolean): ReadOptions {
    return {
      // The maze reading settles the format by itself.
      format: maze || this.format.value === "" ? undefined : (this.format.value as ReadOptions["format"]),
      level: this.levels.chosen()[0],
      layers: this.layers.chosen(),
      cells: this.rules.rules(),
      maze,
      threshold: this.threshold.value === "" ? undefined : this.threshold.valueAsNumber,
    };
  }

  /** Says what stands in the way, and brings out the controls that can settle it. */
  private explain(): void {
    const { source, reading } = this;
    this.isLevel ||= isLevel(reading);
    const offersMaze = this.mazeButton.hidden && mayBeMaze(source, reading);
    if (offersMaze) this.mazeButton.hidden = false;
    if (isPicture(source, reading)) this.thresholdField.hidden = false;
    // A maze's unknown symbols are its walls. Asking about one would add a rule that opens them.
    const isMazeWall = offersMaze && reading instanceof TaskError && reading.kind === "UnknownSymbol";
    const question = reading instanceof TaskError && !isMazeWall ? this.askAbout(reading) : undefined;
    const lines = question ? [question] : remarks(reading).map(sentence);
    if (lines.length === 0 && this.isLevel) {
      lines.push("Any tile is a wall. Rules can name a start, a goal and other ground.");
    }
    this.say(lines);
  }

  /** Returns a question, where that says more than the error's own message. */
  private askAbout({ kind, choices, unknown: [symbol], message }: TaskError): string | undefined {
    if (kind === "MissingLevel" && choices.length > 0) {
      this.levels.offer(choices);
      return "Which level do you want to open?";
    }
    if (kind === "MissingLayer" && choices.length > 0) {
      this.layers.offer(choices);
      return "Which layers hold the walls?";
    }
    if (kind === "Ambiguous") this.formatField.hidden = false;
    if (kind === "Io") this.filesField.hidden = false;
    if (symbol === undefined) return undefined;
    this.rules.askAbout(symbol);
    return `${sentence(message)} What does it stand for?`;
  }

  private pick(use: (files: File[]) => Promise<void>): void {
    pickFiles((files) => {
      use(files).then(
        () => this.listFiles(),
        (error: unknown) => this.say([sentence(messageOf(error))]),
      );
    });
  }

  private listFiles(): void {
    const names = Object.keys(this.source.files);
    this.fileNames.textContent = names.length > 0 ? `Using ${names.join(", ")}.` : "";
  }

  private say(lines: string[]): void {
    this.message.replaceChildren(...lines.map((line) => element("p", {}, line)));
  }
}
