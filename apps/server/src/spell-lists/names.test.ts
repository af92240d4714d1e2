import { expect, test } from "vitest";
import { namesInList } from "./names";

const CATALOGUE = ["Cantrip", "Fireball", "Invisibility", "Invisibility, 10' Radius", "Sleep"].map((name) => ({
  name,
  list: "wizard" as const,
  level: 3,
}));
const read = (text, list = "wizard" as const) => namesInList(Buffer.from(`\ufeff${text}`), CATALOGUE, { list });

test.each([
  ["sleep, FIREBALL", ["Sleep", "Fireball"]],
  ["Sleep; Fire ball.", ["Sleep", "Fireball"]],
  ["Sleep\tFireball", ["Sleep", "Fireball"]],
  ["- Sleep\r\n\r\n* Fireball\n3. Invisibility", ["Sleep", "Fireball", "Invisibility"]],
  ["• Sleep • Fireball • sleep", ["Sleep", "Fireball"]],
  ["invisibility, invisibility, 10’ radius, sleep,", ["Invisibility", "Invisibility, 10' Radius", "Sleep"]],
  ["1st level\nSleep\nLevel 3: Fireball", ["Sleep", "Fireball"]],
  ["Name\tLevel\tPage\nSleep\t1\t12\nFireball\t3\t40", ["Sleep", "Fireball"]],
  ["Sleep (1st), Fireball 3", ["Sleep", "Fireball"]],
  ["Sleep, Cantrip", ["Sleep", "Cantrip"]],
  ["Cantrips\nCantrip\nSleep", ["Cantrip", "Sleep"]],
  ["Sleep\tFireball\nCantrip\tInvisibility", ["Sleep", "Fireball", "Cantrip", "Invisibility"]],
  [" , ;\n", []],
])("reads the list %j", async (text, names) => {
  expect((await read(text)).spells.map(({ name }) => name)).toEqual(names);
});

test("keeps a name that the catalogue lacks, with a level only if the list gives one", async () => {
  expect((await read("Reed Pipe\n2nd: Fog, Sleep\nHex 4\nHex 5")).spells).toEqual([
    { name: "Reed Pipe", level: undefined, catalogued: false },
    { name: "Fog", level: 2, catalogued: false },
    { name: "Sleep", level: 3, catalogued: true },
    { name: "Hex", level: undefined, catalogued: false },
  ]);
});

test("takes the level of the caster's own list, and says what was another's", async () => {
  expect(await read("Name,Cleric,Wizard\nFog,1,2\nHex,3,")).toMatchObject({
    spells: [{ name: "Fog", level: 2 }],
    skipped: [{ row: 3, reason: expect.stringContaining("Hex") }],
  });
});
