import type { Prose } from "@dweomer/events";

/** Joins pieces of prose, merging neighbouring text so that a line stays small on the wire. */
export function joined(parts: Prose[], between = "", beforeLast = between): Prose {
  const prose: Prose = [];
  for (const [index, part] of parts.entries()) {
    const gap = index === parts.length - 1 ? beforeLast : between;
    for (const piece of index === 0 ? part : [gap, ...part]) {
      const last = prose.at(-1);
      if (typeof piece === "string" && typeof last === "string") prose[prose.length - 1] = last + piece;
      else if (piece !== "") prose.push(piece);
    }
  }
  return prose;
}

const VERB_TO_SHARE = /^now has /;

/** "a, b and c". Neighbours share a verb: "now has 39 mana and 2 strain". */
export function inSeries(parts: Prose[]): Prose {
  const sharing = parts.map(([first = "", ...rest], index) => {
    const repeats = typeof first === "string" && VERB_TO_SHARE.test(plainText(parts[index - 1] ?? []));
    return [repeats ? first.replace(VERB_TO_SHARE, "") : first, ...rest];
  });
  return joined(sharing, ", ", " and ");
}

export function plainText(prose: Prose): string {
  return prose
    .map((piece) => (typeof piece === "string" ? piece : "name" in piece ? piece.name : piece.spell))
    .join("");
}

const QUOTED_LETTERS = 120;

/** The first words of a line, for quoting it. */
export function opening(prose: Prose): Prose {
  const kept: Prose = [];
  for (const piece of prose) {
    const room = QUOTED_LETTERS - plainText(kept).length;
    if (typeof piece === "string" && piece.length > room) {
      return [...kept, `${piece.slice(0, Math.max(0, room)).replace(/[ ,]*\S*$/, "")}…`];
    }
    kept.push(piece);
  }
  return kept;
}
