import { z } from "zod";
import { characterCommands } from "./commands/characters";
import { houseRuleCommands } from "./commands/house-rules";
import { magicCommands } from "./commands/magic";
import { roomCommands } from "./commands/room";
import { timeCommands } from "./commands/time";

export const commandSchema = z.discriminatedUnion("type", [
  ...characterCommands,
  ...magicCommands,
  ...timeCommands,
  ...houseRuleCommands,
  ...roomCommands,
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;

/** A command before it is given its id. */
export type Draft<Each = Command> = Each extends Command ? Omit<Each, "id"> : never;
