import { z } from "zod";
import { SIDES } from "../terms";
import { character, event } from "./fields";

export const combatEvents = [
  event("combat.began", {}),
  event("initiative.rolled", {}),
  event("side.rolled", { side: z.enum(SIDES), face: z.int() }),
  event("round.ended", {}),
  event("combat.ended", {}),
] as const;

export const fighterEvents = [
  event("fighter.joined", { ...character, side: z.enum(SIDES) }),
  event("fighter.placed", { ...character, count: z.int() }),
  event("fighter.acted", character),
  event("fighter.left", character),
  /** A casting that takes more than a moment falls due at the end of `round`. `unread` is a time that cannot be read. */
  event("casting.timed", { ...character, round: z.int().optional(), unread: z.string().optional() }),
] as const;
