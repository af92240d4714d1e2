import { isRefused, refuse, type StudyOrder } from "@dweomer/events";
import { sumOf } from "../../engine/dice/dice";
import { NAME } from "../../engine/system/caster";
import type { StudyRules } from "../../engine/system/deeds";
import { agree, carryOut, pay, secondsFor } from "./deeds";
import { orElse, refusedFor } from "./formulas";
import type { Memory, Noted, WrittenActor, WrittenCaster } from "./memory";
import { countOf } from "./own-words";
import { isRestedSinceReadied, preparingFor } from "./preparing";
import type { Rules } from "./steps";
import type { Terms } from "./terms";
import { countUse } from "./uses";

/** The kind of its study. No deed's name can have a space. */
export const PREPARE_AGAIN = "prepare again";

/** A counter can reach a million, which no morning could hold. */
const MOST_TIMES = 50;

/** The spells of the caster's last list that are no longer held, once for each time that they were on it. */
function missing({ preparing }: Rules, caster: WrittenCaster): string[] {
  const counter = preparingFor(preparing, caster)?.counter;
  if (!counter || !isRestedSinceReadied(caster)) return [];
  return Object.entries(caster.memory?.readied?.spells ?? {}).flatMap(([spell, times]) =>
    Array.from({ length: Math.min(times - countOf(caster, counter, spell), MOST_TIMES) }, () => spell),
  );
}

export function routineOf(rules: Rules, caster: WrittenCaster): StudyOrder | undefined {
  return missing(rules, caster).length > 0 ? { kind: PREPARE_AGAIN } : undefined;
}

/** After a full night, does the preparing deed again for each spell. Its own bars and price apply every time. */
export function preparingAgain(rules: Rules): StudyRules<Memory, Noted> {
  const { formulas, preparing } = rules;
  /** The terms and the time of preparing this spell now, unless it cannot be done. */
  const sitting = (actor: WrittenActor, spell: string): { terms: Terms; seconds: number } | undefined => {
    const deed = preparingFor(preparing, actor)?.deed;
    const agreed = orElse(() => {
      const terms = deed && agree(formulas, actor, deed, spell, {});
      if (!deed || !terms || isRefused(terms)) return undefined;
      return { terms, seconds: secondsFor(formulas, deed, terms.scope) };
    }, refusedFor);
    return isRefused(agreed) ? undefined : agreed;
  };
  return {
    plan(actor) {
      const times = missing(rules, actor).flatMap((spell) => sitting(actor, spell)?.seconds ?? []);
      if (times.length === 0) return refuse("wrong-phase", `${NAME} has nothing to prepare again just now.`);
      return { seconds: sumOf(times), doing: ["preparing the same spells again"] };
    },
    end(actor, _study, seconds, finished) {
      const deed = preparingFor(preparing, actor)?.deed;
      const readied = actor.memory?.readied;
      if (!deed || !readied) return;
      let left = finished ? Infinity : seconds;
      for (const spell of missing(rules, actor)) {
        const next = sitting(actor, spell);
        if (!next) continue;
        left -= next.seconds;
        if (left < 0 || !actor.is("free")) return;
        countUse(actor, deed);
        orElse(() => pay(formulas, actor, deed, next.terms), refusedFor);
        carryOut(rules, actor, deed, next.terms.scope, { again: true });
      }
      actor.note({ type: "readied", spells: readied.spells, at: actor.clock });
    },
  };
}
