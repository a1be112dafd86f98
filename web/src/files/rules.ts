// The part of the open dialog that says what symbols, tiles and objects mean.
import type { Contents } from "wallbreak";
import { element } from "../dom";
import { button, field, select } from "./dialog";

const KINDS = { open: "Open", wall: "Wall", solid: "Solid", start: "Start", goal: "Goal" };
/** As `RuleRow.rule` writes it. */
const RULE = /^(.*)=([a-z]+)(?:,strength=(\d+))?(?:,cost=(\d+))?$/s;
/** A photograph can have thousands of colours. */
const MAX_OFFERED = 200;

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
  /** Whether the dialog added it as a question, and the person has not touched it since. */
  isUnanswered = false;

  constructor(symbol: string, onRemove: () => void) {
    this.symbol.value = symbol;
    this.element.append(Object.assign(button("×", onRemove), { ariaLabel: "Remove rule" }));
    this.kind.onchange = () => this.enableAmounts();
    this.element.oninput = () => (this.isUnanswered = false);
    this.enableAmounts();
  }

  set(kind: string, strength = "1", cost = "1"): void {
    [this.kind.value, this.strength.value, this.cost.value] = [kind, strength, cost];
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
    for (const rule of rules) {
      const [, symbol, kind, strength, cost] = RULE.exec(rule) ?? [];
      if (kind) this.add(symbol).set(kind, strength, cost);
    }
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
