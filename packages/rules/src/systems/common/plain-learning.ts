import type { Fact } from "@dweomer/events";
import { type Form, HOUR, isRefused, MINUTE, type SpellFigures } from "@dweomer/events";
import type { Actor } from "../../engine/system/actor";
import type { StudyRules } from "../../engine/system/deeds";
import { beginLearning, checkLearning, isUnlearned, spellStudied } from "./learning";

export const LEARN_FORM: Form = {
  id: "learn",
  group: "study",
  title: "Learn a spell",
  hint: "It takes an hour for each of the spell's levels, and then a check. A failure bars the spell.",
  submit: "Begin",
  command: { type: "study", kind: "learn" },
  fields: [{ kind: "spell", path: ["spell"], label: "Spell", list: "wizard" }],
};

/** C9: an hour a level, and then the check. Time counts across sittings (C4). `learned` is for a system's own price. */
export function plainLearning<Memory, Noted extends Fact>(
  learned?: (actor: Actor<Memory, Noted>, spell: SpellFigures) => void,
): StudyRules<Memory, Noted> {
  return {
    plan(actor, order) {
      const spell = beginLearning(actor, order);
      if (isRefused(spell)) return spell;
      const { name, level } = spell;
      const left = Math.max(1, level) * HOUR - (actor.state.spells[name]?.studiedSeconds ?? 0);
      const seconds = Math.max(0, Math.min(left, (order.minutes ?? Infinity) * MINUTE));
      return { seconds, doing: ["learning ", { spell: name }], subject: { spell: name, left } };
    },
    end(actor, study, seconds) {
      const spell = spellStudied(actor, study);
      if (seconds < Number(study.subject.left)) actor.credit(spell, (spell.studiedSeconds ?? 0) + seconds);
      else if (checkLearning(actor, spell)) {
        actor.mark(spell, "known");
        learned?.(actor, spell);
      }
    },
    unfinished: isUnlearned,
  };
}
