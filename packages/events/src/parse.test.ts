import { expect, test } from "vitest";
import { commandSchema } from "./command";
import { parse } from "./parse";

const damage = (fields) => ({ id: "1", type: "damage", character: "wren", amount: 1, ...fields });
const adjust = (fields) => ({ id: "1", type: "adjust", character: "wren", ...fields });

test.each([
  [null, "The message must be an object."],
  [{ id: "1", type: "dance" }, '"type" is not one that Dweomer knows.'],
  [damage({ amount: undefined }), '"amount" is missing.'],
  [damage({ amount: 1.5 }), '"amount" must be a whole number.'],
  [damage({ amount: "1" }), '"amount" must be a number.'],
  [damage({ amount: 0 }), '"amount" must be at least 1.'],
  [damage({ amount: 1_000_001 }), '"amount" must be at most 1,000,000.'],
  [damage({ character: 7 }), '"character" must be text.'],
  [damage({ character: "__proto__" }), '"character" is a reserved word; choose another.'],
  [damage({ force: "yes" }), '"force" must be true or false.'],
  [damage({ luck: 1 }), 'The message has no field called "luck".'],
  [damage({ rolls: { "wren/learn": 3 } }), '"rolls.wren/learn" must be a list.'],
  [adjust({ name: " " }), '"name" must not be empty.'],
  [adjust({ name: "n".repeat(81) }), '"name" must be at most 80 characters.'],
  [adjust({ owner: "a/b" }), "\"owner\" must be 1 to 80 characters, without ':' or '/'."],
  [adjust({ abilities: { int: 26 } }), '"abilities.int" must be at most 25.'],
  [adjust({ visibility: "dim" }), '"visibility" must be one of hidden, masked, open.'],
  [adjust({ pools: { constructor: 1 } }), '"pools.constructor" is not a name that can be used here.'],
  [adjust({ addSpells: [7] }), '"addSpells.0" has none of the forms it can take.'],
])("a faulty command is refused with its field and fault (%#)", (input, message) => {
  const field = message.match(/^"(.+?)"/)?.[1];
  expect(parse(commandSchema, input)).toEqual({ refusal: { code: "invalid", message, field } });
});

test("a sound command comes back with its text trimmed", () => {
  expect(parse(commandSchema, adjust({ name: " Wren " }))).toEqual(adjust({ name: "Wren" }));
});
