// Fits the library's messages to a page, where controls take the place of flags and rules.

const MAZE_FLAG = " (--maze)";
const RULE_ADVICE = /; a rule such as `(.+)=open` would define (?:it|its cells)$/;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function suggestsMaze(message: string): boolean {
  return message.includes(MAZE_FLAG);
}

/** How a rule would name the symbol that the message is about. */
export function unknownSymbol(message: string): string | undefined {
  return (RULE_ADVICE.exec(message) ?? /unknown symbol `(.+?)`;/.exec(message))?.[1];
}

export function sentence(message: string): string {
  const text = message
    .replaceAll(`option${MAZE_FLAG}`, "reading")
    .replace(RULE_ADVICE, "")
    .replace("the map's folder is not known", "this page reads only what the map's own file holds");
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}
