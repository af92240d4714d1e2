import { TWIST_WORDS } from "@dweomer/events";
import type { ClauseSetting, Clauses } from "../../engine/scene/feature";
import { untold } from "../../engine/scene/feature";
import { findSystem } from "../../engine/scene/table";
import { remark } from "../../engine/text/words";
import { onTargets } from "../releases/sentences";

/** " reversed from a blank" */
function mannerText({ character: { casting, casters }, table }: ClauseSetting): string {
  if (!casting) return "";
  const system = findSystem(table, casters[casting.as]?.system ?? "");
  const from = system?.casting.describe?.(casting) ?? (casting.scroll && "from an item");
  return `${casting.reversed ? " reversed" : ""}${from ? ` ${from}` : ""}`;
}

export const clauses = {
  "cast.activated": ({ spell, manner }, { table, character }) => [
    `${manner.push ? "pushes and " : ""}${character.fighter && table.game.combat?.stage === "declare" ? "declares" : "activates"} `,
    { spell: spell.name },
  ],
  "cast.focused": ({ spell }) => ["focuses ", { spell }],
  "release.begun": untold,
  "release.faltered": ({ spell }) => ["falters, and is still focused on ", { spell }],
  "cast.released"({ spell, why, twist }, setting) {
    const upon = twist === "rebounded" ? [] : onTargets(setting.character.casting?.targets, setting);
    return ["releases ", { spell }, mannerText(setting), ...upon, remark(twist && TWIST_WORDS[twist]), remark(why)];
  },
  "cast.failed": ({ spell, why }) => ["fails to cast ", { spell }, remark(why)],
  "cast.cancelled": ({ spell }) => ["cancels ", { spell }],
  "cast.interrupted": ({ spell }, { character }) =>
    character.hp.now > 0 ? ["loses ", { spell }, " to an interruption"] : ["never finishes ", { spell }],
} satisfies Clauses;
