import { DM, signed } from "@dweomer/events";
import type { Clauses, Sentences } from "../../engine/scene/feature";
import { untold } from "../../engine/scene/feature";
import { rollerName } from "../../engine/scene/names";

export const sentences = {
  "dice.rolled"({ who, notation, label, working, total }, { after }) {
    const roller = who === DM ? "The DM" : { name: rollerName(after, who) };
    const purpose = label ? [" for ", { spell: label }] : [];
    const sum = working === signed(total) ? working : `${working} = ${signed(total)}`;
    return [roller, ` rolls ${notation}`, ...purpose, `: ${sum}.`];
  },
} satisfies Sentences;

export const clauses = { "dice.kept": untold } satisfies Clauses;
