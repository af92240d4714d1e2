import { isRefused, LIMITS, type Refused, refuse, type SpellChoice, type SpellStatus } from "@dweomer/events";
import type { Actor } from "../actor";
import { findInBook } from "../spells/access";
import { chosenSpell } from "../spells/catalogue";
import { endSitting } from "./sitting";

/** The DM's word on a spell ends any sitting that is about it. */
function endSittingOn({ scene, id, as, character: { study } }: Actor, name: string): void {
  if (study?.as === as && study.subject.spell === name) endSitting(scene, id, false);
}

export function writeSpells(actor: Actor, choices: SpellChoice[]): Refused | undefined {
  for (const choice of choices) {
    const spell = chosenSpell(actor, choice);
    if (isRefused(spell)) return spell;
    const name = findInBook(actor, spell.name)?.name ?? spell.name;
    endSittingOn(actor, name);
    actor.mark({ ...spell, name }, "known");
  }
  if (Object.keys(actor.state.spells).length <= LIMITS.spellsPerCaster) return undefined;
  return refuse("too-large", `A caster's book holds at most ${LIMITS.spellsPerCaster} spells.`);
}

export function markSpells(actor: Actor, statuses: Record<string, SpellStatus | null>): Refused | undefined {
  for (const [name, status] of Object.entries(statuses)) {
    const spell = findInBook(actor, name) ?? chosenSpell(actor, name);
    if (isRefused(spell)) return spell;
    endSittingOn(actor, spell.name);
    if (status) actor.mark(spell, status);
    else actor.scene.emit({ type: "spell.struck", character: actor.id, as: actor.as, spell: spell.name });
  }
  return undefined;
}

/** C9: a rise in level or Intelligence earns another try at every spell that was barred. */
export function liftBars({ scene, id, as, state }: Actor): void {
  for (const { name, status } of Object.values(state.spells)) {
    if (status === "barred") scene.emit({ type: "spell.struck", character: id, as, spell: name });
  }
}
