import { z } from "zod";
import { DICE_MODES, SPELL_LISTS } from "../terms";
import { event } from "./fields";

const words = z.array(z.string()).optional();
const spell = z.object({
  name: z.string(),
  list: z.enum(SPELL_LISTS),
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
  /** Without `seat` it is the table's setting. Without `dice` the seat follows the table. */
  event("dice.set", { seat: z.string().optional(), dice: z.enum(DICE_MODES).optional() }),
  event("chat.said", { text: z.string(), to: z.string().optional() }),
  event("spells.added", { spells: z.array(spell) }),
  event("spells.removed", { spells: z.array(spell.pick({ name: true, list: true })) }),
  event("history.rewound", { to: z.int() }),
] as const;
