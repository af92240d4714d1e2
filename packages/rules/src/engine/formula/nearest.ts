import leven from "leven";

/** The one of `names` that a misspelt or shortened name was probably meant to be. */
export function nearest(written: string, names: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bound = Math.ceil(written.length / 3) + 1;
  for (const name of names) {
    const lower = name.toLowerCase();
    const isShortened = lower.endsWith(`.${written}`) || (lower.length > 2 && written.startsWith(lower));
    const edits = leven(written, lower, { maxDistance: bound });
    const distance = isShortened ? Math.min(edits, bound - 0.5) : edits;
    if (distance < bound && distance < written.length) [best, bound] = [name, distance];
  }
  return best;
}
