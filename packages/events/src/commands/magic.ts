import { z } from "zod";
import { LIMITS } from "../limits";
import * as field from "./fields";

const prepared = z.array(field.slotChoice).max(LIMITS.spellsPerCaster).optional();
const push = z.boolean().optional();

const intent = z.strictObject({
  ...field.caster,
  spell: field.name.optional(),
  /** The id of a scroll, a wand or any other item that holds a spell. */
  scroll: field.id.optional(),
  push,

  reversed: z.boolean().optional(),
  target: field.characterId.optional(),
  /** Those on whom its effect runs, and to whom its dice are offered. */
  targets: z.array(field.characterId).max(LIMITS.characters).optional(),
});
/** What a caster means to cast, and how. */
export type Intent = z.infer<typeof intent>;

/** A spell that has dice rolls them as it is released, or shows on every screen that it waits for them. */
const spellDice = z.enum(["roll", "wait"]).optional();

const cast = field.command("cast", { ...intent.shape, spellDice });

/** What a casting says beside the fields that every system has: `power`, `blank` and the like. */
export function castFieldsOf(casting: Intent): field.SystemFields {
  return field.fieldsBeyond(cast, casting);
}

export const studyOrder = z.strictObject({
  kind: field.name,
  minutes: z.int().min(1).max(LIMITS.advanceMinutes).optional(),
  spell: field.name.optional(),
  /** For learning a spell that is not in the catalogue. */
  level: field.spellLevel.optional(),
  spells: z.array(field.name).max(LIMITS.spellsPerCaster).optional(),
  prepared,
  scroll: field.id.optional(),
  charges: field.amount.optional(),
  values: field.values.optional(),
});
/** What to study. */
export type StudyOrder = z.infer<typeof studyOrder>;

export const magicCommands = [
  field.withSystemFields(field.command("activate", intent.shape)),
  field.withSystemFields(cast),
  field.command("focus", { ...field.character, push }),
  field.command("release", { ...field.character, push, spellDice }),
  field.command("cancel", field.character),
  field.command("interrupt", field.character),
  field.command("convert", {
    ...field.caster,
    slot: z.union([field.name, field.spellLevel]),
    target: field.characterId,
  }),
  /** Something that only the caster's system offers, such as drawing on a gem. */
  field.command("act", {
    ...field.caster,
    action: field.name,
    prepared,
    target: field.characterId.optional(),
    values: field.values.optional(),
  }),
  field.command("study", { ...field.caster, ...studyOrder.shape }),
] as const;
