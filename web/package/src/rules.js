// A rule's text and its parts, for a program that edits rules in a form. The library judges the parts.

export function splitRule(rule) {
  // The symbol has at least one character, which may be the sign itself.
  const sign = rule.indexOf("=", 1);
  if (sign < 0) return null;
  const [kind, ...parts] = rule.slice(sign + 1).split(",").map((part) => part.trim());
  const split = { symbol: rule.slice(0, sign), kind, more: [] };
  for (const part of parts) {
    const [, name, amount] = /^(strength|cost)=(\d+)$/.exec(part) ?? [];
    if (name) split[name] = Number(amount);
    else split.more.push(part);
  }
  return split;
}

export function joinRule({ symbol, kind, strength, cost, more = [] }) {
  const amounts = Object.entries({ strength, cost }).filter(([, amount]) => amount !== undefined);
  return [`${symbol}=${kind}`, ...amounts.map((pair) => pair.join("=")), ...more].join(",");
}
