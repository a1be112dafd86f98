// Asks how to read a file, until it is read or the person gives up.
import { type Engine, EngineError, type ReadOptions, type ReadResult } from "../engine/client";
import { button, buttonRow, element, field, select, showDialog } from "./elements";
import { isPicture, mayBeMaze, type Reading, remarks, type Source, tryReading } from "./reading";
import { RuleList } from "./rules";
import { sentence, unknownSymbol } from "./wording";

const TEXT_FORMATS = {
  matrix: "Rows of values, with no header",
  contest: "A header of sizes, then rows",
  ascii: "A drawing, one character a cell",
  movingai: "A MovingAI map",
};

/** The names of a file's levels or layers, hidden until there is a choice to make. */
class Choices {
  readonly element = element("fieldset", { hidden: true });
  private inputs: HTMLInputElement[] = [];
  private readonly title: string;
  private readonly type: "radio" | "checkbox";

  constructor(title: string, type: "radio" | "checkbox") {
    this.title = title;
    this.type = type;
  }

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

class OpenForm {
  readonly element = element("form");
  readonly rules: RuleList;
  readonly mazeButton = element("button", { type: "submit", hidden: true }, "Read as a maze");
  private readonly message = element("div", { role: "alert" });
  private readonly levels = new Choices("Level", "radio");
  private readonly layers = new Choices("Layers", "checkbox");
  private readonly format = select(TEXT_FORMATS);
  private readonly formatField = field("Format", this.format);
  private readonly threshold = element("input", { type: "number", min: "0", max: "255", placeholder: "128" });
  private readonly thresholdField = field("Walls are darker than", this.threshold);
  private readonly source: Source;

  constructor(source: Source, onCancel: () => void) {
    this.source = source;
    this.rules = new RuleList(source.legend);
    this.formatField.hidden = this.thresholdField.hidden = true;
    this.levels.element.onchange = () => this.layers.offer([]);
    const open = element("button", { type: "submit", className: "main-action" }, "Open");
    this.element.append(
      this.message,
      this.levels.element,
      this.layers.element,
      this.formatField,
      this.thresholdField,
      this.rules.element,
      buttonRow(open, this.mazeButton, button("Cancel", onCancel)),
    );
  }

  options(maze: boolean): ReadOptions {
    // The maze reading settles the format by itself.
    const format = this.formatField.hidden || maze ? undefined : this.format.value;
    return {
      format: format as ReadOptions["format"],
      level: this.levels.chosen()[0],
      layers: this.layers.chosen(),
      cells: this.rules.rules(),
      maze,
      threshold: this.threshold.value === "" ? undefined : this.threshold.valueAsNumber,
    };
  }

  /** Says what stands in the way, and brings out the controls that can settle it. */
  show(reading: Reading): void {
    const offersMaze = this.mazeButton.hidden && mayBeMaze(this.source, reading);
    if (offersMaze) this.mazeButton.hidden = false;
    if (isPicture(this.source, reading)) this.thresholdField.hidden = false;
    // A maze's unknown symbols are its walls. Asking about one would add a rule that opens them.
    const isMazeWall = offersMaze && reading instanceof EngineError && reading.kind === "UnknownSymbol";
    const question = reading instanceof EngineError && !isMazeWall ? this.askAbout(reading) : undefined;
    const lines = question ? [question] : remarks(reading).map(sentence);
    if (lines.length === 0) lines.push("Any tile is a wall. Rules can name a start, a goal and other ground.");
    this.message.replaceChildren(...lines.map((line) => element("p", {}, line)));
  }

  /** Returns a question, where that says more than the error's own message. */
  private askAbout({ kind, choices, message }: EngineError): string | undefined {
    if (kind === "MissingLevel" && choices.length > 0) {
      this.levels.offer(choices);
      return "Which level do you want to open?";
    }
    if (kind === "MissingLayer" && choices.length > 0) {
      this.layers.offer(choices);
      return "Which layers hold the walls?";
    }
    if (kind === "Ambiguous") this.formatField.hidden = false;
    const symbol = kind === "UnknownSymbol" ? unknownSymbol(message) : undefined;
    if (symbol === undefined) return undefined;
    this.rules.askAbout(symbol);
    return `${sentence(message)} What does it stand for?`;
  }
}

/** Gives null if the dialog is closed without a map. */
export function askHowToRead(engine: Engine, source: Source, first: Reading): Promise<ReadResult | null> {
  return new Promise((resolve) => {
    const form = new OpenForm(source, () => dialog.close());
    const dialog = showDialog(`Open ${source.name}`, form.element);
    dialog.addEventListener("close", () => resolve(null));
    form.show(first);
    form.element.onsubmit = async (event) => {
      event.preventDefault();
      if (dialog.ariaBusy === "true") return;
      dialog.ariaBusy = "true";
      const reading = await tryReading(engine, source, form.options(event.submitter === form.mazeButton));
      dialog.ariaBusy = "false";
      if (reading instanceof EngineError) return form.show(reading);
      resolve(reading);
      dialog.close();
    };
  });
}
