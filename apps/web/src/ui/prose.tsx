import type { Prose as Pieces } from "@dweomer/events";
import { createElement, Fragment, type ReactNode } from "react";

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

export function proseText(prose: Pieces): string {
  return prose
    .map((piece) => (typeof piece === "string" ? piece : "name" in piece ? piece.name : piece.spell))
    .join("");
}
