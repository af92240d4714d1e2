import type { Refused, SpellChoice, SpellStatus } from "@dweomer/events";
import { isRefused, LIMITS, refuse } from "@dweomer/events";
import type { CasterRef, Who } from "../../engine/scene/caster-ref";
import type { Scene } from "../../engine/scene/scene";
import { chosenSpell, findInBook } from "../../engine/system/access";
import type { Actor } from "../../engine/system/actor";
import { endStudy } from "../activity/upsets";

/** The DM's word on a spell ends any study of it. */
function endStudyOf(scene: Scene, { character, as }: Who, spell: string): void {
  const { study } = scene.character(character);
  if (study?.as === as && study.subject.spell === spell) endStudy(scene, character, false);
}

export function writeSpells(scene: Scene, { who, actor }: CasterRef, choices: SpellChoice[]): Refused | undefined {
  for (const choice of choices) {
    const spell = chosenSpell(actor, choice);
    if (isRefused(spell)) return spell;
    const name = findInBook(actor, spell.name)?.name ?? spell.name;
    endStudyOf(scene, who, name);
    actor.mark({ ...spell, name }, "known");
  }
  if (Object.keys(actor.book).length <= LIMITS.spellsPerCaster) return undefined;
  return refuse("too-large", `A caster's book holds at most ${LIMITS.spellsPerCaster} spells.`);
}

export function markSpells(
  scene: Scene,
  { who, actor }: CasterRef,
  statuses: Record<string, SpellStatus | null>,
): Refused | undefined {
  for (const [name, status] of Object.entries(statuses)) {
    const spell = findInBook(actor, name) ?? chosenSpell(actor, name);
    if (isRefused(spell)) return spell;
    endStudyOf(scene, who, spell.name);
    if (status) actor.mark(spell, status);
    else actor.strike(spell.name);
  }
  return undefined;
}

/** C9: a rise in level or Intelligence earns another try at every spell that was barred. */
export function liftBars(actor: Actor): void {
  for (const { name, status } of Object.values(actor.book)) if (status === "barred") actor.strike(name);
}
