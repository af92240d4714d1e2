import type { Form, Widget } from "@dweomer/events";
import { knowsWholeList } from "../../spells/access";
import { LEARN_FORM } from "../../spells/plain-learning";
import { plainText } from "../../tell/prose";
import { counted, ordinal } from "../../words";
import { capacityOf, type Tradition } from "./capacity";
import { fitted, usualList } from "./list";
import type { Preparer } from "./memory";
import { rackFields } from "./rack-fields";
import { atLevel, slotsProse } from "./slot";
import { PREPARING } from "./tables";

/** A line for each level of slot, and one for a preparing that was broken off. */
export function rackWidgets(caster: Preparer, tradition: Tradition): Record<string, Widget> {
  const { rack, pending } = caster.memory;
  const widgets: Record<string, Widget> = {};
  for (const [index, slots] of capacityOf(caster, tradition).entries()) {
    const held = atLevel(rack, index + 1);
    const text = `${ordinal(index + 1)} level, ${held.length} of ${slots}: ${plainText(slotsProse(held))}`;
    widgets[`slots-${index + 1}`] = { kind: "notice", text };
  }
  if (pending.length > 0)
    widgets.pending = { kind: "notice", text: `Still to prepare: ${plainText(slotsProse(pending))}` };
  return widgets;
}

export function rackForms(caster: Preparer, tradition: Tradition): Form[] {
  const learning = knowsWholeList(caster.as) ? [] : [LEARN_FORM];
  const fields = rackFields(caster, tradition, usualList(caster, tradition));
  if (fields.length === 0) return learning;
  const prepare: Form = {
    id: "prepare",
    group: "study",
    title: "Prepare spells",
    hint: `After a full night. It takes ${counted(caster.number(PREPARING, 1), "minute")} for each level of what is new.`,
    submit: "Begin",
    command: { type: "study", kind: "prepare", values: {} },
    fields,
  };
  const setPrepared: Form = {
    id: "set-prepared",
    group: "overrule",
    title: "Set what is prepared",
    hint: "It takes no time, and needs no night or book.",
    submit: "Set",
    command: { type: "act", action: "set-prepared" },
    fields: rackFields(caster, tradition, fitted(caster, tradition, caster.memory.rack)),
  };
  return [prepare, ...learning, setPrepared];
}
