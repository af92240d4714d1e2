import { systemFile } from "@dweomer/events";
import { embers } from "@dweomer/rules/testing/embers";
import { expect, test } from "vitest";
import { asAnother, readSystem, writeSystem } from "./system-file";

const FILE = systemFile.parse(embers({ credit: "[\n1,\n2\n]" }));
const SAVED = writeSystem(FILE);

test("a saved file reads back as it was, with each row of a table on a line", () => {
  expect(readSystem(SAVED)).toEqual(FILE);
  expect(SAVED).toContain("[2],\n");
});

test.each([
  ["Windows line ends", SAVED.replaceAll("\n", "\r\n")],
  ["a text editor's pointer to the schema", JSON.stringify({ $schema: "system.schema.json", ...FILE })],
  ["a character around it", JSON.stringify({ dweomer: "character", character: { systems: [FILE] } })],
])("a file with %s is read", (_, text) => {
  expect(readSystem(text)).toEqual(FILE);
});

test.each([
  [" \n", "is empty"],
  [SAVED.slice(0, 400), "cut off"],
  ["Name,Level\nWeb,2", "not a system"],
  ["null", "not a system"],
  ['{"dweomer": "house-rules"}', "House rules"],
  ['{"dweomer": "character", "character": {}}', "brings no system"],
  [JSON.stringify({ ...FILE, version: 2 }), "newer Dweomer"],
  [JSON.stringify({ ...FILE, pools: [{ name: "ash" }] }), '"pools.0.max" is missing'],
])("a file that cannot be used says why: %#", (text, message) => {
  expect(readSystem(text).refusal.message).toContain(message);
});

test("a system beside one of its id gets an id, and if need be a name, of its own", () => {
  const taken = [FILE, { id: "embers-2", name: "Ash" }];
  expect(asAnother(FILE, taken)).toMatchObject({ id: "embers-3", name: "Embers (3)" });
  expect(asAnother({ ...FILE, name: "Coals" }, taken).name).toBe("Coals");
});
