export function costText(cost: number): string {
  return String(Number(cost.toFixed(2)));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
