// The part of the open dialog that says what symbols, tiles and objects mean.
import { element } from "../dom";
import { button, field, select } from "./dialog";

const KINDS = { open: "Open", wall: "Wall", solid: "Solid", start: "Start", goal: "Goal" };

class RuleRow {
  readonly symbol = element("input", { type: "text", autocapitalize: "off", spellcheck: false });
  readonly kind = select(KINDS);
  private readonly strength = amountInput();
  private readonly cost = amountInput();
  readonly element = element(
    "div",
    { className: "rule-row", role: "group", ariaLabel: "Rule" },
    field("Symbol", this.symbol),
    field("Kind", this.kind),
    field("Strength", this.strength),
    field("Cost", this.cost),
  );

  constructor(symbol: string, onRemove: () => void) {
    this.symbol.value = symbol;
    this.element.append(Object.assign(button("×", onRemove), { ariaLabel: "Remove rule" }));
    this.kind.onchange = () => this.enableAmounts();
    this.enableAmounts();
  }

  rule(): string {
    const amount = (name: string, input: HTMLInputElement) =>
      input.disabled || input.value === "" ? "" : `,${name}=${input.valueAsNumber}`;
    const amounts = amount("strength", this.strength) + amount("cost", this.cost);
    return `${this.symbol.value}=${this.kind.value}${amounts}`;
  }

  private enableAmounts(): void {
    this.strength.disabled = this.kind.value !== "wall";
    this.cost.disabled = this.kind.value === "solid";
  }
}

function amountInput(): HTMLInputElement {
  return element("input", { type: "number", min: "1", max: "65535", value: "1" });
}

export class RuleList {
  readonly element: HTMLElement;
  private readonly rows = new Set<RuleRow>();
  private readonly list = element("div");
  private readonly legendNote = element("p", { className: "aside", role: "status" });

  constructor(onPickLegend: () => void) {
    const hint =
      "A rule names a character, a number, a range such as 1..20, a colour such as #ff0000, " +
      "or a level's tile class or object, such as Player. “other” stands for all the rest.";
    this.element = element(
      "fieldset",
      {},
      element("legend", {}, "Rules"),
      element("p", { className: "aside" }, hint),
      this.legendNote,
      this.list,
      button("Add rule", () => this.add("").symbol.focus()),
      button("Use a legend file", onPickLegend),
    );
  }

  /** Puts the focus on the symbol's rule, which is added if need be. */
  askAbout(symbol: string): void {
    ([...this.rows].find((row) => row.symbol.value === symbol) ?? this.add(symbol)).kind.focus();
  }

  rules(): string[] {
    const filled = [...this.rows].filter((row) => row.symbol.value !== "");
    return filled.map((row) => row.rule());
  }

  /** Drops the rows: they override a legend, and one that only asked about a symbol should not. */
  useLegend(name: string): void {
    this.legendNote.textContent = `Using the rules of ${name}.`;
    this.rows.clear();
    this.list.replaceChildren();
  }

  private add(symbol: string): RuleRow {
    const row = new RuleRow(symbol, () => {
      this.rows.delete(row);
      row.element.remove();
    });
    this.rows.add(row);
    this.list.append(row.element);
    return row;
  }
}
