import * as field from "./fields";

const effect = { ...field.character, effect: field.characterId };

export const effectCommands = [
  /** `duration` is read as a spell's is: "3 rds.", "1d6 turns". Text that cannot be read is shown as written. */
  field.command("add-effect", { ...field.character, name: field.name, duration: field.name.optional() }),
  /** Gives an effect `seconds` from now. Without them, it rolls the dice that the effect is waiting for. */
  field.command("time-effect", { ...effect, seconds: field.seconds.optional() }),
  field.command("end-effect", effect),
] as const;
