import type { Misfortune, Refused } from "@dweomer/events";
import { isRefused } from "@dweomer/events";
import type { RollDie } from "../../engine/dice/command-dice";
import { spend, WORK } from "../../engine/scene/work";
import { present } from "../../engine/state/present";
import { without } from "../../engine/state/records";
import { type Attempt, attemptSpell, MOST_ATTEMPTS, NIGHT_HOURS, type Night, passNight } from "./day";
import { remembered } from "./remembered";
import { Sandbox } from "./sandbox";

// A thousand days pass through the same few states of their caster. The rules decide each casting from each state once
// for each fall of its dice, and a day that comes the same way again follows what they decided.

/** A state of the caster, with what can follow from it. */
export interface Position extends Record<Night, (roll: RollDie) => Position> {
  attempt(roll: RollDie): (Attempt & { after: Position }) | Refused | undefined;
}

/** Which spells were cast, and in what order, would set every day apart. It matters only after days of missed study. */
function forgetCastings(sandbox: Sandbox): void {
  const { as } = sandbox.subject;
  const caster = present(sandbox.character.casters[as], "caster to test");
  const spells = Object.entries(caster.spells).map(([name, spell]) => [name, without(spell, "lastRelease")]);
  const casters = { [as]: { ...caster, releases: 0, spells: Object.fromEntries(spells) } };
  sandbox.place({ lastCast: undefined, release: undefined, casters });
}

export function positionOf(sandbox: Sandbox, known = new Map<string, Position>()): Position {
  forgetCastings(sandbox);
  const { table, subject, character } = sandbox;
  const key = JSON.stringify([table.game.clock, character]);
  const from = <Result>(play: (copy: Sandbox) => Result): ((roll: RollDie) => Result) =>
    remembered((roll) => play(new Sandbox(table, subject, ({ sides }) => roll(sides))));
  const sleeping = (night: Night): Position[Night] =>
    from((copy) => {
      passNight(copy, NIGHT_HOURS[night]);
      return positionOf(copy, known);
    });
  const position = known.get(key) ?? {
    attempt: from((copy) => {
      const attempt = attemptSpell(copy);
      return !attempt || isRefused(attempt) ? attempt : { ...attempt, after: positionOf(copy, known) };
    }),
    fullNight: sleeping("fullNight"),
    brokenNight: sleeping("brokenNight"),
  };
  known.set(key, position);
  return position;
}

export interface Day {
  spellLevels: number;
  attempts: number;
  released: number;
  misfortunes: Set<Misfortune>;
  evening: Position;
}

/** Casts until nothing is open, and the clock does not move. A refusal means that the rules fail for this caster. */
export function playDay(morning: Position, roll: RollDie): Day | Refused {
  const day: Day = { spellLevels: 0, attempts: 0, released: 0, misfortunes: new Set(), evening: morning };
  while (day.attempts < MOST_ATTEMPTS) {
    spend(WORK.ruleStep);
    const attempt = day.evening.attempt(roll);
    if (!attempt) break;
    if (isRefused(attempt)) return attempt;
    day.attempts += 1;
    day.evening = attempt.after;
    for (const misfortune of attempt.misfortunes) day.misfortunes.add(misfortune);
    if (attempt.misfortunes.includes("failure")) continue;
    day.released += 1;
    day.spellLevels += attempt.level;
  }
  return day;
}
