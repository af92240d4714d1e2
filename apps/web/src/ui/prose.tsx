import type { Prose as Pieces } from "@dweomer/events";
import { createElement, Fragment, type ReactNode } from "react";

export { proseText } from "@dweomer/events/line-text";

function typeset(piece: Pieces[number]): ReactNode {
  if (typeof piece === "string") return piece;
  return "name" in piece ? (
    <b className="font-bold text-ink">{piece.name}</b>
  ) : (
    <i className="text-ink">{piece.spell}</i>
  );
}

/** Names in bold and spells in italics. It takes its font from its parent. */
export function Prose({ prose }: { prose: Pieces }): ReactNode {
  return createElement(Fragment, null, ...prose.map(typeset));
}
