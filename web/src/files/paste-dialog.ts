// A box to paste a map into, for phones and for anyone who would not think of Ctrl+V.
import { element } from "../dom";
import { button, buttonRow, field, footer, showDialog } from "./dialog";

/** Text that was not opened stays, so that it can be put right. */
let draft = "";

/** `open` tells whether the text was opened. */
export function showPasteBox(open: (text: string) => Promise<boolean>): void {
  const placeholder = "2 4\n0110\n0100";
  const box = element("textarea", {
    rows: 8,
    required: true,
    spellcheck: false,
    autocapitalize: "off",
    wrap: "off",
    placeholder,
  });
  box.value = draft;
  const submit = element("button", { type: "submit", className: "main-action" }, "Open");
  const form = element(
    "form",
    {},
    field("A contest's input, a list from code, a drawing, or a link", box),
    footer(
      buttonRow(
        submit,
        button("Cancel", () => dialog.close()),
      ),
    ),
  );
  const dialog = showDialog("Paste a map", form);
  // A new paste then replaces the text that failed.
  box.select();
  form.onsubmit = async (event) => {
    event.preventDefault();
    dialog.close();
    draft = box.value;
    if (await open(draft)) draft = "";
  };
}
