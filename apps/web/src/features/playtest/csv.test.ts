import Papa from "papaparse";
import { expect, test } from "vitest";
import { whatIfCsv } from "./csv";

test("names stay text in a spreadsheet, and numbers stay numbers", () => {
  const curves = [{ label: "=Mana", shares: [1, 2 / 3] }];
  const csv = whatIfCsv({
    name: '=HYPERLINK("x")\nWren',
    played: { system: "+Slots", curves },
    imagined: { system: "@Ember, mark 2", curves: [] },
    attempts: [
      {
        spell: "-Éclair",
        level: 3,
        clock: 0,
        point: 1,
        played: "released",
        imagined: { refused: { share: 1, why: "=1" } },
      },
    ],
  });
  expect(csv.startsWith("\ufeff")).toBe(true);
  expect(Papa.parse(csv.trimEnd(), { header: true }).data).toMatchObject([
    {
      Caster: '\'=HYPERLINK("x")\nWren',
      Spell: "'-Éclair",
      "Played under": "'+Slots",
      "What if under": "'@Ember, mark 2",
      "Why refused": "'=1",
      Refused: "1",
      "As played: =Mana": "0.6667",
    },
  ]);
});
