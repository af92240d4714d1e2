/** Adds one die to a roll as it is written: "2d6" and a d6 make "3d6", and with a d4 they make "2d6+1d4". */
export function withDie(notation: string, sides: number): string {
  const text = notation.trim();
  const same = new RegExp(String.raw`(^|\+)\s*(\d*)d${sides}(?=\s*([-+−–]|$))`, "i");
  if (same.test(text)) return text.replace(same, (_, sign, count) => `${sign}${Number(count || 1) + 1}d${sides}`);
  return `${text}${/(^|[-+])$/.test(text) ? "" : "+"}1d${sides}`;
}

/** Moves the plain number that ends a roll: "3d6" and 1 make "3d6+1". */
export function withBonus(notation: string, step: number): string {
  const [, dice = "", bonus = "0"] = /^(.*?)([-+]\d+)?$/.exec(notation.replace(/\s/g, "")) ?? [];
  const sum = Number(bonus) + step;
  return sum === 0 ? dice : `${dice}${sum > 0 ? "+" : ""}${sum}`;
}
