// Fits the library's messages to a page, where controls take the place of flags and rules.
import { sentence } from "../words";

const MAZE_FLAG = " (--maze)";
const RULE_ADVICE = /; a rule such as `.+` would define (?:it|its cells)$/;

export function suggestsMaze(message: string): boolean {
  return message.includes(MAZE_FLAG);
}

export function forPage(message: string): string {
  return sentence(
    message
      .replaceAll(`option${MAZE_FLAG}`, "reading")
      .replace(RULE_ADVICE, "")
      .replace("given, and the map's folder is not known", "opened with the map"),
  );
}
