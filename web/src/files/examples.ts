import { byId } from "../dom";
import { EXAMPLES } from "../state/examples";
import type { Host } from "./host";

export function connectExamples({ store, maps }: Host): void {
  const select = byId<HTMLSelectElement>("example");
  select.append(...Object.keys(EXAMPLES).map((name) => new Option(name)));
  select.onchange = () => {
    const name = select.value;
    maps.add(name, EXAMPLES[name](), name);
    select.value = name;
  };
  // An edited map is no longer the example, which can then be chosen afresh.
  store.watch(({ kind }) => {
    if (kind !== "settings") select.value = "";
  });
}
