import { z } from "zod";
import { DICE_MODES } from "../terms";
import { event } from "./fields";

/** What happens around the game. A rewind takes none of it back. */
export const roomEvents = [
  event("table.opened", { name: z.string() }),
  event("seat.taken", { seat: z.string(), name: z.string() }),
  /** Without `seat` it is the table's setting. Without `dice` the seat follows the table. */
  event("dice.set", { seat: z.string().optional(), dice: z.enum(DICE_MODES).optional() }),
  event("chat.said", { text: z.string(), to: z.string().optional() }),
  event("history.rewound", { to: z.int() }),
] as const;
