import { z } from "zod";
import { DICE_MODES } from "../terms";
import * as field from "./fields";

export const roomCommands = [
  field.command("say", { text: field.text.min(1), to: field.id.optional() }),
  /** Sets one seat's dice apart from the table's. Null follows the table again. */
  field.command("set-dice", { seat: field.id, dice: z.enum(DICE_MODES).nullable() }),
  field.command("rewind", { to: field.seq }),
  /** Takes back the newest move, which `entry` must name. Undoing a rewind is a redo. */
  field.command("undo", { entry: field.seq }),
] as const;
