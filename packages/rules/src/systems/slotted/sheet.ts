import type { Form, Widget } from "@dweomer/events";
import { plainText } from "../../engine/text/prose";
import { counted } from "../../engine/text/words";
import { learnForm } from "../common/plain-learning";
import { capacityOf, type SlotRules } from "./capacity";
import { fitted, usualList } from "./list";
import type { Preparer } from "./memory";
import { rackField } from "./rack-fields";
import { reservedSchool } from "./school-slot";
import { atLevel, choiceOf, slotsProse } from "./slot";
import { PREPARING } from "./tables";

/** The rack, and a line for a preparing that was broken off. */
export function rackWidgets(caster: Preparer, slotRules: SlotRules): Record<string, Widget> {
  const { rack, pending } = caster.memory;
  const widgets: Record<string, Widget> = {};
  const levels = capacityOf(caster, slotRules).map((slots, index) => {
    const held = atLevel(rack, index + 1);
    const spells = held.flatMap(({ spell }) => spell ?? []);
    return [index + 1, { slots, spells, blanks: held.length - spells.length, holds: plainText(slotsProse(held)) }];
  });
  if (levels.length > 0) widgets.rack = { kind: "rack", levels: Object.fromEntries(levels) };
  if (pending.length > 0)
    widgets.pending = { kind: "notice", text: `Still to prepare: ${plainText(slotsProse(pending))}` };
  return widgets;
}

export function rackForms(caster: Preparer, slotRules: SlotRules): Form[] {
  const learning = caster.class.wholeList ? [] : [learnForm(caster)];
  const usual = rackField(caster, slotRules, usualList(caster, slotRules));
  if (usual.slots.length === 0) return learning;
  const time = { levelMinutes: caster.number(PREPARING, 1), held: caster.memory.rack.map(choiceOf) };
  const school = reservedSchool(caster, slotRules);
  const prepare: Form = {
    id: "prepare",
    group: "study",
    title: "Prepare spells",
    hint: `After a full night. It takes ${counted(time.levelMinutes, "minute")} for each level of what is new.`,
    submit: "Begin",
    command: { type: "study", kind: "prepare" },
    fields: [{ ...usual, time, hint: school && `One slot of each level is for ${school}.` }],
  };
  const setPrepared: Form = {
    id: "set-prepared",
    group: "overrule",
    title: "Set what is prepared",
    hint: "It takes no time, and needs no night or book.",
    submit: "Set",
    command: { type: "act", action: "set-prepared" },
    fields: [rackField(caster, slotRules, fitted(caster, slotRules, caster.memory.rack))],
  };
  return [prepare, ...learning, setPrepared];
}
