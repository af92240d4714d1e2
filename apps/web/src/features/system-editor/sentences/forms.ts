import type { Part, Path } from "../draft/paths";
import { CLASS, CONDITION, COUNTER, NUMBER_CHOICE, POOL, READOUT, SWITCH_CHOICE } from "./casters";
import { NUMBER, NUMBER_OPTION, NUMBER_TABLE, SWITCH_OPTION, WORD_TABLE } from "./figures";
import type { Form } from "./form";
import { BAR, COST, DEED, DEED_BAR, DEED_COST } from "./prices";
import { CASE, STEPS, TRIGGER } from "./steps";

/** How the part at that path reads. */
export function formAt(path: Path, part: Part): Form {
  const inDeed = path[0] === "deeds";
  const step = Object.entries(STEPS).find(([kind]) => kind === part.do)?.[1];
  const forms: Record<string, Form | undefined> = {
    classes: CLASS,
    pools: POOL,
    counters: COUNTER,
    choices: part.kind === "switch" ? SWITCH_CHOICE : NUMBER_CHOICE,
    costs: inDeed ? DEED_COST : COST,
    bars: inDeed ? DEED_BAR : BAR,
    release: step,
    steps: step,
    cases: CASE,
    triggers: TRIGGER,
    deeds: DEED,
    conditions: CONDITION,
    readouts: READOUT,
    numbers: NUMBER,
    options: typeof part.default === "boolean" ? SWITCH_OPTION : NUMBER_OPTION,
    tables: NUMBER_TABLE,
    wordTables: WORD_TABLE,
  };
  const form = forms[String(path.at(-2))];
  if (!form) throw new Error(`The editor has no sentence for ${path.join(".")}.`);
  return form;
}
