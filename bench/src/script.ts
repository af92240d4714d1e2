import type { Draft, View } from "@dweomer/events";
import { castOf, HIT_POINTS, MONSTER, PARTY } from "./party";

export interface Move {
  /** The sender's place in the party. Otherwise the DM sends it. */
  player?: number;
  draft: Draft;
}

const ROUNDS = 4;

function roundOf(round: number): Move[] {
  const victim = PARTY[round]?.character.toLowerCase() ?? MONSTER.character;
  return [
    ...PARTY.map((member, player) => ({ player, draft: castOf(member) })),
    { draft: { type: "damage", character: MONSTER.character, amount: 9 } },
    { draft: { type: "damage", character: victim, amount: 4 } },
    { draft: { type: "advance", minutes: 10 } },
  ];
}

function refillsOf({ characters }: View): Move[] {
  return Object.entries(characters).map(([character, seen]): Move => {
    const [caster] = Object.values(("casters" in seen && seen.casters) || {});
    const member = PARTY.find((each) => each.character.toLowerCase() === character);
    const full = { type: "adjust", character, hp: HIT_POINTS } as const;
    if (!caster || !member) return { draft: full };
    if (member.caster.prepared) return { draft: { ...full, tallies: { [`spell:${member.spell}`]: ROUNDS } } };
    const pools = Object.fromEntries(Object.entries(caster.pools).map(([name, { now }]) => [name, now]));
    if (caster.system === "spell-points")
      return { draft: { ...full, pools, tallies: { [`doublings:${member.spell}`]: 0 } } };
    return { draft: { ...full, pools, spells: { [member.spell]: "known" } } };
  });
}

/**
 * Rounds of casts, damage and clock moves, after which the DM restores everyone to the view that they began with. The
 * rules accept every move whatever the dice show, so it can be played for ever.
 */
export function scriptOf(fresh: View): Move[] {
  return [...Array.from({ length: ROUNDS }, (_, round) => roundOf(round)).flat(), ...refillsOf(fresh)];
}
