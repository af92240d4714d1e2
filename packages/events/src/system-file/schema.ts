import { z } from "zod";
import { ABILITIES } from "../terms";
import { figure, formula, label, level, parts, slug, span, text, when, word } from "./fields";
import { steps } from "./steps";
import { BAR_CODES, COST_TIMES, LOSSES, SYSTEM_FILE_VERSION, SYSTEM_LIMITS, TRIGGERS } from "./terms";

const named = {
  name: word.describe("The word for it in formulas."),
  label: label.optional().describe("What screens call it. Left out: its name."),
};
const key = word.optional().describe("What the table stores it under, so that it can be renamed. Left out: its name.");
const hint = text.optional().describe("A sentence of help.");

const casterClass = z.strictObject({
  name: label.describe("Any name: wizard, hedge witch."),
  list: label.describe("Its spell list: wizard, priest, or one of the table's own."),
  knows: z.enum(["book", "list"]).describe("The spells in its own book, or the whole list."),
  score: z.enum(ABILITIES).optional().describe("Its casting score, which formulas call score."),
  highestLevel: formula.describe("A formula for the highest spell level that it can cast."),
  capped: z.boolean().optional().describe("In 2e, its score (int or wis) also caps the spell level."),
  specialists: z.boolean().optional().describe("A new caster may name a specialist school."),
});

const option = z.strictObject({
  ...named,
  key,
  hint,
  default: z.union([z.boolean(), figure]).describe("True or false makes it a switch, and a number makes it a number."),
  min: figure.optional().describe("The least that a number can be. Left out: 0."),
  max: figure.optional().describe("The most that a number can be. Left out: 100."),
});

const number = z.strictObject({ ...named, formula: formula.describe("It rolls no dice, and is not rounded.") });

const table = z.strictObject({
  ...named,
  key,
  hint,
  rowHead: label.optional().describe("What the rows are: Level, Spell level, Score."),
  first: figure.optional().describe("The number of the first row. Left out: 1."),
  rowLabels: z.array(label).max(SYSTEM_LIMITS.rows).optional().describe("Shown in place of the rows' numbers."),
  columns: z.array(label).max(SYSTEM_LIMITS.columns).optional().describe("The columns' labels."),
  rows: z
    .array(z.array(figure).min(1).max(SYSTEM_LIMITS.columns))
    .min(1)
    .max(SYSTEM_LIMITS.rows)
    .describe("Read as name(row), or name(row, column) with columns counted from 1."),
  nearest: z.boolean().optional().describe("Past either end the nearest row serves, in place of an error."),
});

const wordTable = z.strictObject({
  name: word.describe("What a step calls it."),
  label: named.label,
  key,
  hint,
  dice: formula.describe("A formula for the roll. Past either end of the table, the nearest row serves."),
  roll: word.optional().describe("The roll's name when real dice are asked for. Left out: the table's name."),
  rows: z
    .array(
      z.strictObject({
        upTo: figure.optional().describe("The highest total that reads this row. Left out: one more than the last."),
        text: text.describe("What happens."),
      }),
    )
    .min(1)
    .max(SYSTEM_LIMITS.rows)
    .describe("From the lowest total up."),
});

const pool = z.strictObject({
  ...named,
  key,
  max: formula.describe("A formula for the most that it holds."),
  start: formula.optional().describe("A formula for what it starts with. Left out: full, or 0 if it rises."),
  rises: z.boolean().optional().describe("It counts up towards its max, and a cost adds to it."),
  debt: formula.optional().describe("A formula for how far below 0 it may go."),
  perLevel: z.boolean().optional().describe("There is one for each spell level from 1 to 9, read as name(level)."),
  classes: z.array(label).max(SYSTEM_LIMITS.parts).optional().describe("The classes that have it. Left out: all."),
  look: z.enum(["gauge", "beads", "pips"]).optional().describe("How it is drawn. Left out: as suits its size."),
});

const counter = z.strictObject({
  ...named,
  key,
  per: z.enum(["caster", "level", "spell"]).describe("One number, one for each spell level, or one for each spell."),
  asked: z.boolean().optional().describe("A new caster is asked for it, as for a skill. Only for a caster's own."),
  hidden: z.boolean().optional().describe("It is only bookkeeping, so cards and the log leave it out."),
});

const choice = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("number").describe("A whole number."),
    ...named,
    hint,
    when: when.describe("A formula. It is asked only while this holds, and is otherwise 0."),
    min: formula.describe("A formula for the least."),
    max: formula.describe("A formula for the most."),
    default: formula.optional().describe("A formula for when none is given. Left out: the least."),
  }),
  z.strictObject({
    kind: z.literal("switch").describe("On or off. It is off unless it is given."),
    ...named,
    hint,
    when: when.describe("A formula. It is asked only while this holds, and is otherwise off."),
  }),
]);

const price = z.strictObject({
  what: word.describe("A pool, a counter, hp, burned_hp, coins, or a score such as str."),
  amount: formula.describe("A formula with no dice."),
  level,
  when,
  lenient: z.boolean().optional().describe("Having too little is no bar: it takes what there is."),
});

const cost = price.extend({
  at: z
    .enum(COST_TIMES)
    .describe(
      "A phase, only once the spell has worked, or each round while it runs. Counters and coins cannot pay early or upkeep.",
    ),
});

const bar = z.strictObject({
  when: formula.describe("A formula. The bar applies while it holds."),
  say: text.describe("The sentence to show. It may hold {caster}, {spell} and {formulas}."),
  push: z.boolean().optional().describe("A spell can still be cast, with a push."),
  code: z.enum(BAR_CODES).optional().describe("The refusal's code, for programs. Left out: barred."),
});

const trigger = z.strictObject({
  on: z.enum(TRIGGERS).describe("When. “night-or-dawn” is whichever comes first, and “round” ends a fight's round."),
  steps: steps.describe("What happens, in order."),
});

const deed = z.strictObject({
  name: slug.describe("The `action` of an `act` command or, if it takes time, the `kind` of a `study`."),
  label: label.describe("What its button says."),
  hint,
  takes: span.optional().describe("How long it takes. Its price is paid first, and its steps happen at the end."),
  uses: formula.optional().describe("A formula for how many times it can be done between full nights."),
  dmOnly: z.boolean().optional().describe("Only the DM can do it, and can at any time. It must take no time."),
  forSpell: z.boolean().optional().describe("It asks for one of the caster's spells."),
  classes: pool.shape.classes,
  choices: parts(choice).describe("What else it asks."),
  bars: parts(bar.omit({ push: true })).describe("When it cannot be done."),
  costs: parts(price).describe("Its price."),
  steps: steps.describe("What happens, in order."),
});

const condition = z.strictObject({
  name: label.describe("What the card shows: Fatigued."),
  while: formula.describe("A formula. The condition shows while it holds."),
  orElse: z.boolean().optional().describe("It gives way to the condition before it, and to any that that one does."),
  text: text.optional().describe("What it means: “moves at half speed”."),
});

const readout = z.strictObject({
  when,
  text: text.describe("A short line, which may hold {formulas}."),
  chance: formula.optional().describe("A formula from 0 to 1, drawn as a percentage before the text."),
  working: text.optional().describe("How the chance comes about. It may hold {formulas}."),
});

/** A system of magic, written as data. This gives its shape; the rules' `checkSystem` reads its formulas. */
export const systemFile = z
  .strictObject({
    version: z.literal(SYSTEM_FILE_VERSION).describe("The version of this format."),
    id: slug.describe("What commands call it."),
    name: label.describe("What people call it."),
    author: label.optional().describe("Who wrote it."),
    summary: text.optional().describe("One sentence for someone choosing a system."),
    credit: text.optional().describe("Whose rules it follows."),
    classes: z.array(casterClass).min(1).max(SYSTEM_LIMITS.parts).describe("Who uses it."),
    options: parts(option).describe("What the DM can switch under House rules."),
    numbers: parts(number).describe("Named formulas, for other formulas to use."),
    tables: parts(table).describe("Tables of numbers."),
    pools: parts(pool).describe("What a caster spends, or piles up."),
    counters: parts(counter).describe("Numbers that start at 0, and have no max."),
    choices: parts(choice).describe("What a caster gives when casting. Each is a field of the `cast` command."),
    bars: parts(bar).describe("When a spell cannot be cast, or needs a push."),
    costs: parts(cost).describe("What a spell costs."),
    cancelLoses: z
      .enum(LOSSES)
      .optional()
      .describe("Nothing, what was paid (the default), or that and the rest of its price in pools."),
    interruptLoses: z.enum(LOSSES).optional().describe("The same, for a casting that is interrupted."),
    castingLevel: formula.optional().describe("A formula for what a spell's “per level” means. Left out: level."),
    note: text.optional().describe("A few words on each spell's row, which may hold {formulas}."),
    release: steps.default([]).describe("What happens when a spell is released, in order."),
    triggers: parts(trigger).describe("What happens as time passes, or when a casting is broken."),
    deeds: parts(deed).describe("What a caster can do besides casting."),
    conditions: parts(condition).describe("Names that show on a caster's card."),
    readouts: parts(readout).describe("Lines that show on a caster's card."),
    wordTables: parts(wordTable).describe("Tables of words, such as mishaps."),
  })
  .describe("A system of magic for Dweomer.");

/** With every list present. */
export type SystemFile = z.infer<typeof systemFile>;

type SystemLists = { [Key in keyof SystemFile as SystemFile[Key] extends unknown[] ? Key : never]: SystemFile[Key] };

/** One item of one of a file's lists: `SystemPart<"pools">`. */
export type SystemPart<List extends keyof SystemLists> = SystemLists[List][number];

export function systemFileJsonSchema(): object {
  return z.toJSONSchema(systemFile, { io: "input", reused: "ref" });
}
