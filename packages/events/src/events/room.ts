import { z } from "zod";
import { DICE_MODES, VISIBILITIES } from "../terms";
import { event, prose } from "./fields";

/** The ways to correct a line: set its dice, roll them again, put another command in its place, or strike it. */
export const CORRECTIONS = ["rolls", "reroll", "command", "strike"] as const;
export type Correction = (typeof CORRECTIONS)[number];

/** How a line read before it was dropped, and why it was. */
const epitaph = z.strictObject({ prose, characters: z.array(z.string()), why: z.string() });

const words = z.array(z.string()).optional();
const spell = z.object({
  name: z.string(),
  list: z.string(),
  level: z.int(),
  schools: words,
  spheres: words,
  castingTime: z.string().optional(),
  components: words,
  reversible: z.boolean().optional(),
  duration: z.string().optional(),
});

/** What happens around the game. A rewind takes none of it back. */
export const roomEvents = [
  event("table.opened", { name: z.string() }),
  event("seat.taken", { seat: z.string(), name: z.string() }),
  event("seat.removed", { seat: z.string() }),
  event("table.closed", {}),
  event("table.reopened", {}),
  /** Play goes on at the table `next`. */
  event("log.ended", { next: z.string().regex(/^[\w-]{1,64}$/) }),
  /**
   * Begins a fresh log with all that the last one added up to. It is the one event that holds the rules' own state, so a
   * change to that shape needs an upgrade for it.
   */
  event("log.continued", { version: z.int(), state: z.record(z.string(), z.unknown()) }),
  /** Without `seat` it is the table's setting. Without `dice` the seat follows the table. */
  event("dice.set", { seat: z.string().optional(), dice: z.enum(DICE_MODES).optional() }),
  event("chat.said", { text: z.string(), to: z.string().optional() }),
  event("spells.added", { spells: z.array(spell) }),
  event("spells.removed", { spells: z.array(spell.pick({ name: true, list: true })) }),
  event("history.rewound", { to: z.int() }),
  event("history.amended", { origin: z.int() }),
  /**
   * Holds the place of a command that an amendment struck or could not keep. The party is told its own version, and only
   * while the characters in `shown` are still that visible.
   */
  event("command.dropped", {
    told: epitaph,
    toldToParty: epitaph.optional(),
    shown: z.record(z.string(), z.enum(VISIBILITIES)),
  }),
  event("dispute.raised", { origin: z.int(), note: z.string() }),
  event("dispute.settled", { dispute: z.int(), upheld: z.boolean(), note: z.string().optional() }),
  event("session.began", { name: z.string().optional() }),
  event("session.ended", {}),
  event("session.named", { session: z.int(), name: z.string().optional() }),
] as const;
