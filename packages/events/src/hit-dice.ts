const MARK = /^(?:hd|hit dice)[\s:]*|\s*(?:hd|hit di(?:c)?e)$/i;
/** B/X stars a monster for each special power. */
const WHOLE = /^(\d+)\s*\**\s*(?:([+-])\s*(\d+))?\s*\**$/;
const FRACTIONS = new Map([
  ["1/2", "1d4"],
  ["½", "1d4"],
  ["1/4", "1d2"],
  ["¼", "1d2"],
]);

/** C11: the dice that a monster's hit dice stand for: "HD 2" is 2d8, and "3+1" is 3d8+1. Other text comes back as it is. */
export function fromHitDice(text: string): string {
  const figures = text.trim().replace(MARK, "").replace(/[−–—]/g, "-");
  const [, count, sign = "", change = ""] = WHOLE.exec(figures) ?? [];
  if (count === undefined)
    return FRACTIONS.get(figures.replace(/[\s*]/g, "")) ?? (MARK.test(text.trim()) ? figures : text);
  // Unmarked, "7" is hit points and "2-8" is a range.
  const isOther = /^\d+$/.test(figures) || (sign === "-" && Number(change) > Number(count));
  return isOther && !MARK.test(text.trim()) ? text : `${count}d8${sign}${change}`;
}
