import type { StudyOrder } from "@dweomer/events";
import { isRefused, type Refused, refuse, type SpellFigures } from "@dweomer/events";
import { plainChanceToLearn } from "../../engine/rulebook/ability-tables";
import { inSchool, isOpposed } from "../../engine/rulebook/schools";
import type { BookSpell, Study } from "../../engine/state/character";
import { present } from "../../engine/state/present";
import { chosenSpell, findInBook } from "../../engine/system/access";
import type { Actor } from "../../engine/system/actor";
import type { Caster } from "../../engine/system/caster";
import { NAME } from "../../engine/system/caster";
import { term } from "../../engine/text/words";

const SPECIALIST_PERCENT = 15;

/** A system's own reason why a spell cannot be taken up. */
export type Bar = (caster: Caster, spell: SpellFigures) => Refused | undefined;

/** Finds the spell that a `learn` command names, checks that it may be learned (C8), and marks it as begun. */
export function beginLearning(actor: Actor, { spell: name, level }: StudyOrder, barred?: Bar): SpellFigures | Refused {
  if (!name) return refuse("invalid", "Name the spell to learn.");
  const written = findInBook(actor, name);
  const spell = written ?? chosenSpell(actor, level === undefined || actor.listed(name) ? name : { name, level });
  if (isRefused(spell)) return spell;
  if (written?.status === "learning") return spell;
  if (written?.status === "known") return refuse("invalid", `${NAME} already knows ${spell.name}.`);
  if (written?.status === "forgotten") return refuse("forgotten", `${spell.name} is forgotten: relearn it instead.`);
  const refused = actor.overrule(cannotLearn(actor, spell, written) ?? barred?.(actor, spell));
  if (refused) return refused;
  actor.mark(spell, "learning");
  return spell;
}

function cannotLearn(actor: Actor, spell: SpellFigures, written?: BookSpell): Refused | undefined {
  const { state } = actor;
  if (isOpposed(state.school, spell)) {
    return refuse("opposed", `${spell.name} is opposed to ${NAME}'s school, ${state.school}.`);
  }
  if (written?.status !== "barred") return undefined;
  return refuse(
    "barred",
    `${NAME} failed to learn ${spell.name}, and needs a higher level or Intelligence to try again.`,
  );
}

/** The `learn` check (C8, C9). A failure bars the spell. */
export function checkLearning(actor: Actor, spell: SpellFigures): boolean {
  const plain = plainChanceToLearn(actor, actor.abilities.int);
  const { school } = actor.state;
  const bonus = school && spell.schools?.length ? SPECIALIST_PERCENT * (inSchool(school, spell) ? 1 : -1) : 0;
  const working = bonus === 0 ? undefined : `${plain} ${term(bonus)}`;
  const passed = actor.dice.checkPercent("learn", "Learning check", plain + bonus, working);
  if (!passed) actor.mark(spell, "barred", "barred until level or Intelligence rises");
  return passed;
}

/** The spell that a study is about. The DM cannot change its status without ending the study first. */
export function spellStudied(actor: Actor, study: Study): BookSpell {
  return present(actor.book[String(study.subject.spell)], "spell being studied");
}

/** Whether the spell of a `learn` or `relearn` order is still part of the way to being known. */
export function isUnlearned(caster: Caster, { spell = "" }: StudyOrder): boolean {
  const status = findInBook(caster, spell)?.status;
  return status === "learning" || status === "forgotten";
}
