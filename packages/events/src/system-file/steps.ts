import { z } from "zod";
import { TWISTS } from "../outcome";
import { formula, label, level, span, text, when, word } from "./fields";
import { LOCK_ENDS, LOCK_SCOPES, SYSTEM_LIMITS } from "./terms";

function step<Kind extends string, Fields extends z.ZodRawShape>(
  kind: Kind,
  meaning: string,
  fields: Fields,
): z.ZodObject<{ do: z.ZodLiteral<Kind>; when: typeof when } & Fields, z.core.$strict> {
  return z.strictObject({ do: z.literal(kind).describe(meaning), when, ...fields });
}

const ending = {
  why: text.optional().describe("The cause, for the log and the odds: “a natural 1”."),
  free: z.boolean().optional().describe("The casting gives back what it took from pools, and pays nothing more."),
};

const what = word.describe("A pool, a counter, hp, burned_hp, coins, or a score such as str.");
const change = { what, amount: formula.describe("A formula, which may roll dice."), level };
const scope = z.enum(LOCK_SCOPES).describe("The spell, every spell of one level, or all spells.");

const PLAIN_STEPS = [
  step("roll", "Rolls dice, for later steps to read.", {
    name: word.describe("The word for its total, and the roll's name when real dice are asked for."),
    label: label.optional().describe("What the log calls it."),
    dice: formula.describe("A formula with dice: d20 + mod(int)."),
    hits: formula.optional().describe("A formula for a face. The total is then how many dice show that or more."),
    against: formula.optional().describe("A formula for the total that makes it a success."),
    under: z.boolean().optional().describe("A success is a total at or under that, in place of at or over."),
  }),
  step("works", "The spell works. It does so anyway, unless a step fails it.", {
    ...ending,
    twist: z.enum(TWISTS).optional().describe("It works at half strength, or is turned on its caster."),
  }),
  step("fails", "The spell fails. Later steps still happen.", ending),
  step("gain", "Adds an amount. A pool stops at its max.", change),
  step("lose", "Takes an amount. A pool or a counter stops at its lowest.", change),
  step("set", "Sets it to an amount.", change),
  step("reset", "Puts a pool back to its start or a counter to 0, for every spell and level.", {
    what: word.describe("A pool or a counter."),
  }),
  step("lock", "Stops spells from being cast. It replaces an earlier lock on the same thing.", {
    what: scope,
    level,
    until: z
      .union([z.enum(LOCK_ENDS), span])
      .describe("A full night, the next dawn, a step that unlocks it, or a span of time, which may roll dice."),
  }),
  step("unlock", "Lifts a lock. With “all”, it lifts every lock.", { what: scope, level }),
  step("table", "Rolls on a table of words, and puts the row in the log.", {
    table: word.describe("The name of one of the wordTables."),
    dice: formula.optional().describe("A formula to use in place of the table's own dice."),
  }),
  step("say", "Puts words in the log.", {
    text: text.describe("It follows the caster's name, and may hold {formulas}: “glows for {level} rounds”."),
  }),
  step("effect", "Starts an effect on the caster.", {
    name: label.describe("What the card calls it."),
    lasts: span.optional().describe("It may roll dice. Left out: until it is ended by hand."),
  }),
  step("knock-out", "The caster falls unconscious.", { lasts: span.describe("It may roll dice.") }),
  step("kill", "The caster dies.", { why: text.optional().describe("The cause, for the log.") }),
] as const;

export interface BranchStep {
  do: "branch";
  when?: string;
  cases: { when?: string; steps: WrittenStep[] }[];
}

export interface EachStep {
  do: "each";
  when?: string;
  of: "spell" | "level";
  steps: WrittenStep[];
}

export type WrittenStep = z.infer<(typeof PLAIN_STEPS)[number]> | BranchStep | EachStep;
export type StepOf<Kind extends WrittenStep["do"]> = Extract<WrittenStep, { do: Kind }>;

/** Built level by level in place of by recursion, so that no file can be deep enough to overflow the stack. */
function stepsWithin(depth: number): z.ZodType<WrittenStep[]> {
  if (depth < 0) return z.array(z.never(`is more than ${SYSTEM_LIMITS.depth} branches deep`));
  const inner = stepsWithin(depth - 1).describe("What happens, in order.");
  const branch = step("branch", "Follows the first case that holds, and no other.", {
    cases: z
      .array(z.strictObject({ when: when.describe("A formula. Left out: otherwise."), steps: inner }))
      .max(SYSTEM_LIMITS.steps)
      .describe("In the order in which they are tried."),
  });
  const each = step("each", "Repeats steps. Its `when` is asked for each spell or level.", {
    of: z.enum(["spell", "level"]).describe("Each spell that the caster knows, or each spell level they can cast."),
    steps: inner,
  });
  return z.array(z.discriminatedUnion("do", [...PLAIN_STEPS, branch, each])).max(SYSTEM_LIMITS.steps);
}

export const steps = stepsWithin(SYSTEM_LIMITS.depth);
