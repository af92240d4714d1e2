import type { Field, Form, Item } from "@dweomer/events";

type Wording = Pick<Form, "title" | "hint" | "risk" | "submit"> & { fields?: Field[] };

export function actionForm(group: Form["group"], action: string, wording: Wording): Form {
  return { id: action, group, command: { type: "act", action }, fields: [], ...wording };
}

/** Asks which of these items is meant. */
export function itemField(label: string, items: Item[], labelOf = (item: Item): string => item.name): Field {
  const choices = items.map((item) => ({ value: item.id, label: labelOf(item) }));
  return { kind: "choice", path: ["values", "item"], label, choices, value: items[0]?.id };
}
