import type { Draft, View } from "@dweomer/events";
import { castOf, HIT_POINTS, type Member, MONSTER, PARTY, PLAIN_PARTY } from "./party";

export interface Move {
  /** The sender's place in the party. Otherwise the DM sends it. */
  player?: number;
  draft: Draft;
}

export interface Workload {
  party: Member[];
  /** The clock moves between their rounds. */
  passesTime: boolean;
  /** Each player has their own spell list open, so its prices are kept up to date. */
  opensSpells: boolean;
  /** Nobody is wounded between the casts. */
  onlyCasts?: boolean;
  /** The id of a system's file that the table defines again as its own, for the party to play by. */
  copies?: string;
}

export const MIX: Workload = { party: PARTY, passesTime: true, opensSpells: false };
export const SPELLS_OPEN: Workload = { ...MIX, opensSpells: true };
/** Only mana-strain casts, wounds and rulings. */
export const PLAIN: Workload = { party: PLAIN_PARTY, passesTime: false, opensSpells: false };

const ROUNDS = 4;
const NEXT_TURN: Move = { draft: { type: "advance", minutes: 10 } };

function roundOf(round: number, { party, passesTime, onlyCasts }: Workload): Move[] {
  const casts = party.map((member, player) => ({ player, draft: castOf(member) }));
  if (onlyCasts) return casts;
  const victim = party[round]?.character.toLowerCase() ?? MONSTER.character;
  return [
    ...casts,
    { draft: { type: "damage", character: MONSTER.character, amount: 9 } },
    { draft: { type: "damage", character: victim, amount: 4 } },
    ...(passesTime ? [NEXT_TURN] : []),
  ];
}

function refillsOf({ characters }: View, { party }: Workload): Move[] {
  return Object.entries(characters).map(([character, seen]): Move => {
    const [caster] = Object.values(("casters" in seen && seen.casters) || {});
    const member = party.find((each) => each.character.toLowerCase() === character);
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
export function scriptOf(fresh: View, workload: Workload = MIX): Move[] {
  const rounds = Array.from({ length: ROUNDS }, (_, round) => roundOf(round, workload));
  return [...rounds.flat(), ...refillsOf(fresh, workload)];
}
