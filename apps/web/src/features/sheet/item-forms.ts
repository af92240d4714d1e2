import type { Field, Form } from "@dweomer/events";

function offers(field: Field, item: string): field is Field & { kind: "choice" } {
  const asksForItem = field.path.at(-1) === "item" || field.path.at(-1) === "scroll";
  return asksForItem && field.kind === "choice" && field.choices.some(({ value }) => value === item);
}

/** The forms that do something with an item, each with that item already chosen. */
export function formsFor(item: string, forms: Form[]): Form[] {
  return forms
    .filter((form) => form.item === item || form.fields.some((field) => offers(field, item)))
    .map((form) => ({
      ...form,
      fields: form.fields.map((field) => (offers(field, item) ? { ...field, value: item } : field)),
    }));
}
