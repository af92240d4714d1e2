import { type Form, LIMITS, refuse, type SystemFile, type SystemPart } from "@dweomer/events";
import { z } from "zod";
import { bookOf } from "../../engine/system/access";
import { NAME } from "../../engine/system/caster";
import type { Action, Tally } from "../../engine/system/deeds";
import { lockedText, locksOn, unlock, untilText } from "./locks";
import { lockEnd, type Memory, type Noted, type WrittenActor, type WrittenCaster } from "./memory";
import { countOf } from "./own-words";
import { SPELL_LEVELS } from "./parts";
import { setCounter, storeLabel } from "./stores";
import { countersOfUses } from "./uses";

// C14: what the DM can overrule, which is also what a character takes to another table.

function slotsFor(caster: WrittenCaster, { per }: SystemPart<"counters">): { slot: string; isAtHand: boolean }[] {
  if (per === "caster") return [{ slot: "", isAtHand: true }];
  if (per === "level") {
    const highest = caster.reachedLevel;
    return [0, ...SPELL_LEVELS].map((level) => ({ slot: `${level}`, isAtHand: level > 0 && level <= highest }));
  }
  return bookOf(caster).map(({ name }) => ({ slot: name, isAtHand: name in caster.book }));
}

export function tallyKey({ key, name }: SystemPart<"counters">, slot: string): string {
  return slot ? `${key ?? name}:${slot}` : (key ?? name);
}

/** A tally for each counter. Of a whole list of spells, only those with a count are offered. */
export function talliesOf(file: SystemFile, actor: WrittenActor): Tally[] {
  return [...file.counters, ...countersOfUses(file)].flatMap((counter) =>
    slotsFor(actor, counter).map(({ slot, isAtHand }): Tally => {
      const store = { kind: "counter", counter, slot } as const;
      const value = countOf(actor, counter, slot);
      return {
        key: tallyKey(counter, slot),
        label: storeLabel(store),
        value,
        max: LIMITS.amount,
        unused: !isAtHand && value === 0,
        set: (wanted) => setCounter(actor, store, wanted),
      };
    }),
  );
}

export const UNLOCK = "unlock";

export const unlockAction: Action<Memory, Noted> = {
  dmOnly: true,
  anyTime: true,
  suits: (caster) => locksOn(caster).length > 0,
  perform(actor, { values = {} }) {
    const told = unlock(actor, (lock) => values.lock === undefined || lock === values.lock);
    if (!told) return refuse("invalid", `${NAME} has not lost that.`);
    actor.markRuling();
    actor.note({ type: "said" }, { told });
    return undefined;
  },
};

export function unlockForm(caster: WrittenCaster): Form[] {
  const choices = locksOn(caster).map(([lock, until]) => ({
    value: lock,
    label: `${lockedText(lock)}, lost ${untilText(caster, until)}`,
  }));
  if (choices.length === 0) return [];
  return [
    {
      id: UNLOCK,
      group: "overrule",
      title: "Give back a lost spell",
      submit: "Give it back",
      command: { type: "act", action: UNLOCK },
      fields: [
        {
          kind: "choice",
          path: ["values", "lock"],
          label: "Spell",
          hint: "Left empty, all of them.",
          optional: true,
          choices,
        },
      ],
    },
  ];
}

const YEAR_SECONDS = LIMITS.advanceMinutes * 60;

/** A lock that ends at a time travels as the seconds that are left, since the next table has its own clock. */
export const casterFields = z.object({
  locks: z
    .record(z.string().regex(/^(all|level:-?\d{1,7}|spell:.{1,80})$/), lockEnd)
    .refine((locks) => Object.keys(locks).length <= LIMITS.spellsPerCaster)
    .optional(),
});
export type CasterFields = z.infer<typeof casterFields>;

export function packLocks(caster: WrittenCaster): CasterFields {
  const locks = locksOn(caster).map(([lock, until]) => [
    lock,
    typeof until === "number" ? until - caster.clock : until,
  ]);
  return locks.length > 0 ? { locks: Object.fromEntries(locks) } : {};
}

export function bringLocks(actor: WrittenActor, { locks = {} }: CasterFields): undefined {
  for (const [lock, left] of Object.entries(locks)) {
    const until = typeof left === "number" ? actor.clock + Math.min(left, YEAR_SECONDS) : left;
    actor.note({ type: "locked", lock, until });
  }
}
