import { isRefused, type Refused, refuse, type SpellFigures } from "@dweomer/events";
import { plainChanceToLearn } from "../ability-tables";
import type { Actor } from "../actor";
import type { Caster } from "../caster";
import { present } from "../present";
import type { BookSpell, Sitting } from "../state";
import type { StudyOrder } from "../system";
import { term } from "../words";
import { findInBook } from "./access";
import { chosenSpell, listedFor } from "./catalogue";
import { inSchool, isOpposed } from "./schools";

const SPECIALIST_PERCENT = 15;

/** Finds the spell that a `learn` command names, checks that it may be learned (C8), and marks it as begun. */
export function beginLearning(actor: Actor, { spell: name, level }: StudyOrder): SpellFigures | Refused {
  if (!name) return refuse("invalid", "Name the spell to learn.");
  const written = findInBook(actor, name);
  const spell = written ?? chosenSpell(actor, level === undefined || listedFor(actor, name) ? name : { name, level });
  if (isRefused(spell)) return spell;
  if (written?.status === "learning") return spell;
  if (written?.status === "known") return refuse("invalid", `${actor.name} already knows ${spell.name}.`);
  if (written?.status === "forgotten") return refuse("forgotten", `${spell.name} is forgotten: relearn it instead.`);
  const refused = actor.overrule(cannotLearn(actor, spell, written));
  if (refused) return refused;
  actor.mark(spell, "learning");
  return spell;
}

function cannotLearn(actor: Actor, spell: SpellFigures, written?: BookSpell): Refused | undefined {
  const { name, state } = actor;
  if (isOpposed(state.school, spell)) {
    return refuse("opposed", `${spell.name} is opposed to ${name}'s school, ${state.school}.`);
  }
  if (written?.status !== "barred") return undefined;
  return refuse(
    "barred",
    `${name} failed to learn ${spell.name}, and needs a higher level or Intelligence to try again.`,
  );
}

/** The `learn` check (C8, C9). A failure bars the spell. */
export function checkLearning(actor: Actor, spell: SpellFigures): boolean {
  const plain = plainChanceToLearn(actor.game, actor.abilities.int);
  const { school } = actor.state;
  const bonus = school && spell.schools?.length ? SPECIALIST_PERCENT * (inSchool(school, spell) ? 1 : -1) : 0;
  const working = bonus === 0 ? undefined : `${plain} ${term(bonus)}`;
  const passed = actor.dice.checkPercent("learn", "Learning check", plain + bonus, working);
  if (!passed) actor.mark(spell, "barred", "barred until level or Intelligence rises");
  return passed;
}

/** The spell that a sitting is about. The DM cannot change its status without ending the sitting first. */
export function spellStudied(actor: Actor, sitting: Sitting): BookSpell {
  return present(actor.state.spells[String(sitting.subject.spell)], "spell being studied");
}

/** Whether the spell of a `learn` or `relearn` order is still part of the way to being known. */
export function isUnlearned(caster: Caster, { spell = "" }: StudyOrder): boolean {
  const status = findInBook(caster, spell)?.status;
  return status === "learning" || status === "forgotten";
}
