import type { Form, Widget } from "@dweomer/events";
import { knowsWholeList } from "../../spells/access";
import { LEARN_FORM } from "../../spells/plain-learning";
import { plainText } from "../../tell/prose";
import { counted } from "../../words";
import { capacityOf, type Tradition } from "./capacity";
import { fitted, usualList } from "./list";
import type { Preparer } from "./memory";
import { rackField } from "./rack-fields";
import { atLevel, choiceOf, slotsProse } from "./slot";
import { PREPARING } from "./tables";

/** The rack, and a line for a preparing that was broken off. */
export function rackWidgets(caster: Preparer, tradition: Tradition): Record<string, Widget> {
  const { rack, pending } = caster.memory;
  const widgets: Record<string, Widget> = {};
  const levels = capacityOf(caster, tradition).map((slots, index) => {
    const held = atLevel(rack, index + 1);
    const spells = held.flatMap(({ spell }) => spell ?? []);
    return [index + 1, { slots, spells, blanks: held.length - spells.length, holds: plainText(slotsProse(held)) }];
  });
  if (levels.length > 0) widgets.rack = { kind: "rack", levels: Object.fromEntries(levels) };
  if (pending.length > 0)
    widgets.pending = { kind: "notice", text: `Still to prepare: ${plainText(slotsProse(pending))}` };
  return widgets;
}

export function rackForms(caster: Preparer, tradition: Tradition): Form[] {
  const learning = knowsWholeList(caster.as) ? [] : [LEARN_FORM];
  const usual = rackField(caster, tradition, usualList(caster, tradition));
  if (usual.slots.length === 0) return learning;
  const time = { levelMinutes: caster.number(PREPARING, 1), held: caster.memory.rack.map(choiceOf) };
  const prepare: Form = {
    id: "prepare",
    group: "study",
    title: "Prepare spells",
    hint: `After a full night. It takes ${counted(time.levelMinutes, "minute")} for each level of what is new.`,
    submit: "Begin",
    command: { type: "study", kind: "prepare" },
    fields: [{ ...usual, time }],
  };
  const setPrepared: Form = {
    id: "set-prepared",
    group: "overrule",
    title: "Set what is prepared",
    hint: "It takes no time, and needs no night or book.",
    submit: "Set",
    command: { type: "act", action: "set-prepared" },
    fields: [rackField(caster, tradition, fitted(caster, tradition, caster.memory.rack))],
  };
  return [prepare, ...learning, setPrepared];
}
