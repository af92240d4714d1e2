import { expect, test } from "vitest";
import { formsFor } from "./item-forms";

const choice = (name, ...values) => ({
  kind: "choice",
  path: ["values", name],
  choices: values.map((value) => ({ value })),
  value: values[0],
});

test("an item is offered the forms that are about it or can choose it, with itself chosen", () => {
  const forms = [
    { id: "attack", item: "large", fields: [] },
    { id: "fill", fields: [choice("item", "ruby", "large")] },
    { id: "draw", fields: [choice("item", "ruby")] },
    { id: "make", fields: [choice("size", "small", "large")] },
  ];
  expect(formsFor("large", forms).map(({ id, fields }) => [id, fields[0]?.value])).toEqual([
    ["attack", undefined],
    ["fill", "large"],
  ]);
});
