import { element } from "../dom";

/** The names of a file's levels or layers, hidden until there is a choice to make. */
export class Choices {
  readonly element = element("fieldset", { hidden: true });
  private inputs: HTMLInputElement[] = [];

  constructor(
    private readonly title: string,
    private readonly type: "radio" | "checkbox",
  ) {}

  offer(names: string[], chosen: readonly string[] = this.chosen()): void {
    const { type, title } = this;
    this.inputs = names.map((value) => element("input", { type, name: title, value, checked: chosen.includes(value) }));
    const labels = this.inputs.map((input) => element("label", { className: "choice" }, input, input.value));
    this.element.replaceChildren(element("legend", {}, title), ...labels);
    this.element.hidden = names.length === 0;
  }

  focus(): void {
    this.inputs[0]?.focus();
  }

  chosen(): string[] {
    return this.inputs.filter((input) => input.checked).map((input) => input.value);
  }
}
