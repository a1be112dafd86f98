// The parts that the dialogs are built from.
import { byId, element } from "../dom";
import "./dialog.css";

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return element("button", { type: "button", onclick }, label);
}

export function mainButton(label: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(button(label, onclick), { className: "main-action" });
}

export function field(label: string, control: HTMLElement): HTMLLabelElement {
  control.ariaLabel = label;
  return element("label", { className: "labelled" }, element("span", {}, label), control);
}

export function select(labels: Record<string, string>): HTMLSelectElement {
  return element("select", {}, ...Object.entries(labels).map(([value, label]) => new Option(label, value)));
}

export function buttonRow(...buttons: HTMLElement[]): HTMLElement {
  return element("div", { className: "button-row" }, ...buttons);
}

/** Stays in view, however far the dialog is scrolled. */
export function footer(...children: HTMLElement[]): HTMLElement {
  return element("div", { className: "dialog-footer" }, ...children);
}

/** A drop on the backdrop counts too. The page's own listeners keep the browser from leaving. */
export function onDrop(dialog: HTMLDialogElement, take: (files: File[]) => void): void {
  dialog.addEventListener("drop", ({ dataTransfer }) => take([...(dataTransfer?.files ?? [])]));
}

/** Shows a modal dialog, which leaves the page when it closes. */
export function showDialog(title: string, ...children: Node[]): HTMLDialogElement {
  const heading = element("h2", {}, title);
  const dialog = element("dialog", { className: "file-dialog", ariaLabel: title }, heading, ...children);
  dialog.addEventListener("close", () => dialog.remove());
  // The page's shortcuts, such as undo, must not reach the map behind the dialog.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function pickFiles(onPick: (files: File[]) => void): void {
  const input = byId<HTMLInputElement>("picker");
  // Else picking the same file again would be no change.
  input.value = "";
  input.onchange = () => {
    if (input.files?.length) onPick([...input.files]);
  };
  input.click();
}

/** Asks before a loss. Enter and Escape say no. */
export function confirm({ title, text, no, yes }: Record<"title" | "text" | "no" | "yes", string>, act: () => void): void {
  const keep = Object.assign(
    mainButton(no, () => dialog.close()),
    { autofocus: true },
  );
  const agree = button(yes, () => {
    dialog.close();
    act();
  });
  const dialog = showDialog(title, element("p", {}, text), buttonRow(keep, agree));
}
