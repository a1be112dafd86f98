// The part of the open dialog that says what symbols, tiles and objects mean.
import { type Contents, joinRule, type RuleParts, splitRule, vocabulary } from "wallbreak";
import { element } from "../dom";
import { button, field, select } from "./dialog";

const KINDS = Object.fromEntries(vocabulary.kinds.map((kind) => [kind, kind[0].toUpperCase() + kind.slice(1)]));
/** A photograph can have thousands of colours. */
const MAX_OFFERED = 200;

class RuleRow {
  readonly symbol = element("input", { type: "text", autocapitalize: "off", spellcheck: false });
  readonly kind = select(KINDS);
  private readonly strength = amountInput();
  private readonly cost = amountInput();
  private readonly more = element("input", { type: "text", autocapitalize: "off", spellcheck: false });
  readonly element = element(
    "div",
    { className: "rule-row", role: "group", ariaLabel: "Rule" },
    field("Symbol", this.symbol),
    field("Kind", this.kind),
    field("Strength", this.strength),
    field("Cost", this.cost),
  );
  /** Whether the dialog added it as a question, and the person has not touched it since. */
  isUnanswered = false;

  constructor(symbol: string, onRemove: () => void) {
    this.symbol.value = symbol;
    this.element.append(Object.assign(button("×", onRemove), { ariaLabel: "Remove rule" }));
    this.more.placeholder = "such as gives=red, needs=red or no-build";
    this.element.append(field("Also", this.more));
    this.kind.onchange = () => this.enableAmounts();
    this.element.oninput = () => (this.isUnanswered = false);
    this.enableAmounts();
  }

  set({ kind, strength = 1, cost = 1, more = [] }: RuleParts): void {
    [this.kind.value, this.strength.valueAsNumber, this.cost.valueAsNumber] = [kind, strength, cost];
    this.more.value = more.join(", ");
    this.enableAmounts();
  }

  rule(): string {
    const [strength, cost] = [this.strength, this.cost].map((input) => (input.disabled || input.value === "" ? undefined : input.valueAsNumber));
    const more = this.more.value.trim();
    return joinRule({ symbol: this.symbol.value, kind: this.kind.value, strength, cost, more: more ? [more] : [] });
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
  private readonly removeLegend: HTMLElement;
  private readonly rows = new Set<RuleRow>();
  private readonly list = element("div");
  private readonly symbols = element("div", { className: "symbols", role: "group", ariaLabel: "In this file" });
  private readonly legendNote = element("p", { className: "aside", role: "status" });

  constructor(legend: { pick: () => void; remove: () => void }) {
    this.removeLegend = button("Remove the legend", legend.remove);
    const hint =
      "A rule names a character, a number, a range such as 1..20, a colour such as #ff0000, " +
      "or a level's tile class or object. “other” stands for all the rest.";
    this.element = element(
      "fieldset",
      {},
      element("legend", {}, "Rules"),
      element("p", { className: "aside" }, hint),
      this.symbols,
      this.legendNote,
      this.list,
      button("Add rule", () => this.add("").symbol.focus()),
      button("Use a legend file", legend.pick),
      this.removeLegend,
    );
  }

  fill(rules: readonly string[]): void {
    for (const parts of rules.map(splitRule)) if (parts) this.add(parts.symbol).set(parts);
  }

  /** Lists the file's symbols, each as a button that leads to its rule. Names come before tile numbers. */
  offer(symbols: Contents["symbols"]): void {
    const isNumber = (symbol: string) => Number(/^\d+$/.test(symbol));
    const offered = symbols.toSorted((a, b) => isNumber(a.symbol) - isNumber(b.symbol)).slice(0, MAX_OFFERED);
    const buttons = offered.map(({ symbol, count }) => {
      const pick = button(symbol, () => (this.rowOf(symbol) ?? this.add(symbol)).kind.focus());
      pick.append(element("small", { ariaHidden: "true" }, ` ×${count}`));
      return pick;
    });
    const more = symbols.length > offered.length ? ` (${offered.length} of ${symbols.length})` : "";
    const lead = element("span", { className: "aside" }, `Pick from this file${more}:`);
    this.symbols.replaceChildren(...(buttons.length > 0 ? [lead, ...buttons] : []));
  }

  /** Gives each symbol a rule if it has none, and puts the focus on the first. */
  askAbout(symbols: string[]): void {
    const rows = symbols.map((symbol) => this.rowOf(symbol) ?? Object.assign(this.add(symbol), { isUnanswered: true }));
    rows[0].kind.focus();
  }

  rules(): string[] {
    const filled = [...this.rows].filter((row) => row.symbol.value !== "");
    return filled.map((row) => row.rule());
  }

  nameLegend(name: string | undefined): void {
    this.legendNote.textContent = name === undefined ? "" : `Using the rules of ${name}. Any below come on top.`;
    this.removeLegend.hidden = name === undefined;
  }

  /** Rows override a legend, and one that only asks about a symbol should not. */
  dropUnanswered(): void {
    for (const row of this.rows) if (row.isUnanswered) this.remove(row);
  }

  private rowOf(symbol: string): RuleRow | undefined {
    return [...this.rows].find((row) => row.symbol.value === symbol);
  }

  private remove(row: RuleRow): void {
    this.rows.delete(row);
    row.element.remove();
  }

  private add(symbol: string): RuleRow {
    const row = new RuleRow(symbol, () => this.remove(row));
    this.rows.add(row);
    this.list.append(row.element);
    return row;
  }
}
