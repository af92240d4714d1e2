import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { csvOf } from "./export";
import { previewList } from "./preview";

const CATALOGUE = ["Sleep", "Light", "Rune, Burning"].map((name) => ({ name, list: "wizard" as const, level: 1 }));

const read = (content, { columns = {}, classes = {} } = {}) =>
  previewList(Buffer.from(content), CATALOGUE, {
    list: "wizard",
    columns: Object.entries(columns),
    classes: Object.entries(classes),
  });
const brief = ({ spells }) => spells.map(({ name, list, level }) => `${name}: ${list} ${level}`);
const roles = ({ columns }) => Object.fromEntries(columns.map(({ title, role }) => [title, role]));

test("a spell's dice and save are read, exported and read again, and dice that are not a formula are named", async () => {
  const { spells, notes } = await read(
    "Name,Level,Damage,Healing,Saving Throw,Stops\nFrost,1,1d6/level,,½,yes\nBalm,1,none,All,,\nHail,2,1d4+1/level,,Neg.,",
  );
  expect(spells.map(({ damage, healing, save, stops }) => ({ damage, healing, save, stops }))).toEqual([
    { damage: "(level)d6", save: "½", stops: true },
    { damage: "none", healing: "all" },
    { save: "Neg." },
  ]);
  expect(notes).toEqual([{ row: 4, reason: expect.stringContaining('without its Damage, "1d4+1/level"') }]);
  expect((await read(csvOf(spells))).spells).toEqual(spells);
});

describe("classes", () => {
  test.each([
    "class_name,spell_name,level\ndruid,Reed Pipe,2\nmagic_user,Reed Pipe,4",
    "Name,Level,Klasse\nReed Pipe,2,Cleric\nReed Pipe,4,Mage",
    "Name,Level,Type\nReed Pipe,2,Divine\nReed Pipe,4,Arcane",
    "Spell\tDrd\tPal\tSor/Wiz\nReed Pipe\t2\tNULL\t4",
    "Name,Cleric Level,Wizard Level\nReed Pipe,2nd,4th",
    'Name,Level\nReed Pipe,"Drd 2, Sor/Wiz 4"',
    "Name,Level\nReed Pipe,2 (priest); 4 (wizard)",
    "Name,Classes\nReed Pipe,Cleric 2 Wizard 4",
    "Name,Level,Class\nReed Pipe,2/4,Cleric/Wizard",
    "Name,Level,Cleric,Wizard\nReed Pipe,2,x,\nReed Pipe,4,,x",
    "Name,Level,Cleric,Wizard\nReed Pipe,2,1,0\nReed Pipe,4,0,1",
    '[{"name":"Reed Pipe","level":{"cleric":2,"wizard":4}}]',
    "Reed Pipe (Cleric 2, Wizard 4)",
    "Cleric 2: Reed Pipe\nWizard 4: Reed Pipe",
    "# Druid spells\n## 2nd level\n* Reed Pipe\n# Magic-user\n## Level 4\n* **Reed Pipe**",
  ])("%j gives priests and wizards their own levels", async (list) => {
    const preview = await read(list);
    expect(brief(preview)).toEqual(["Reed Pipe: priest 2", "Reed Pipe: wizard 4"]);
    expect(preview).toMatchObject({ skipped: [], choices: [], unmarked: 0 });
  });

  test("two classes of one list that differ on a level are a choice, with the main class first", async () => {
    const preview = await read("Name,Class,Level,Time\nFog,Ranger,1,9\nFog,Cleric,3,6\nFog,Druid,3,\nFog,Cleric,3,6");
    expect(brief(preview)).toEqual(["Fog: priest 3"]);
    expect(preview.choices[0].options).toMatchObject([
      { classes: ["Cleric", "Druid"], spell: { level: 3, castingTime: "6" } },
      { classes: ["Ranger"], spell: { level: 1, castingTime: "9" } },
    ]);
    expect(preview.skipped).toEqual([{ row: 5, reason: expect.stringContaining("from row 3") }]);
  });

  test("the DM gives an unknown class a list, and takes another's away", async () => {
    const list = "Name,Class,Level\nHex,Witch,1\nFog,Bard,2";
    const first = await read(list);
    expect(first.classes).toEqual([
      { name: "Witch", list: "none", rows: 1 },
      { name: "Bard", list: "wizard", rows: 1 },
    ]);
    expect(first.skipped[0].reason).toContain("Witch");
    expect(brief(await read(list, { classes: { witch: "both", Bard: "none" } }))).toEqual([
      "Hex: wizard 1",
      "Hex: priest 1",
    ]);
  });

  test("a spell that is in no class's column goes on no list", async () => {
    const list = "Name,Level,Cleric,Witch\nFog,2,x,\nHex,1,,x";
    expect((await read(list)).skipped).toMatchObject([{ row: 3 }]);
    const changed = await read(list, { columns: { Witch: "classMark" }, classes: { Witch: "wizard" } });
    expect(brief(changed)).toEqual(["Fog: priest 2", "Hex: wizard 1"]);
  });
});

describe("columns", () => {
  test("each is named with its reading, those left out too", async () => {
    const preview = await read("Title,Name,Lvl,Type,Page\nMr,Fog,0 (Cantrip),Utility,12");
    expect(brief(preview)).toEqual(["Fog: wizard 0"]);
    expect(roles(preview)).toEqual({ Title: "none", Name: "name", Lvl: "level", Type: "none", Page: "none" });
  });

  test("a column that the DM picks takes the place of the one that was guessed", async () => {
    const preview = await read("Name,Level,Ours\nFog,1,4", { columns: { Ours: "level", Level: "level" } });
    expect([brief(preview), roles(preview).Level]).toEqual([["Fog: wizard 4"], "none"]);
  });

  test("a refused list still shows its columns, so that the DM can mend the reading", async () => {
    const list = "Fog\t3\t7\nHex\t5\t2";
    expect(await read(list)).toMatchObject({ refusal: { code: "invalid" }, columns: { length: 3 } });
    expect(brief(await read(list, { columns: { "Column 3": "level" } }))).toEqual(["Fog: wizard 7", "Hex: wizard 2"]);
  });

  test("a Markdown table loses its markup, and the prose around it makes no spell", async () => {
    const page =
      "# Ours\n## Level 2\n| Spell | Duration |\n|:--|--:|\n| [Fog](fog.md) | *1 turn* |\n| __Hex__ (rev.) | |\nAsk first.";
    expect(await read(page)).toMatchObject({
      spells: [
        { name: "Fog", level: 2, duration: "1 turn" },
        { name: "Hex", level: 2, reversible: true },
      ],
      skipped: [{ row: 7 }],
    });
  });

  test("a Markdown table inside a cell does not make the file Markdown", async () => {
    const preview = await read('Name,Class,Level,Text\nFog,Druid,1,"Roll:\n|d4|Hue|\n|--|--|\n|1|Red|"');
    expect([brief(preview), preview.skipped]).toEqual([["Fog: priest 1"], []]);
  });

  test("a cell may begin with a quotation", async () => {
    expect(brief(await read('Name,Level\n"Red" Mist,2\nFog,1'))).toEqual(['"Red" Mist: wizard 2', "Fog: wizard 1"]);
  });
});

describe("lines of text", () => {
  test.each([
    ['"Red" Mist 3\nFog, 1\n4 - Hex\nReed Pipe [2nd]', ['"Red" Mist 3', "Fog 1", "Hex 4", "Reed Pipe 2"]],
    ['"Red Mist 3\nFog 1', ['"Red Mist 3', "Fog 1"]],
    ["Fog, 1\nHex, 2\nMist 3\nWard, Iron, 4", ["Fog 1", "Hex 2", "Mist 3", "Ward, Iron 4"]],
    ["Level 1: Fog, Hex\n3rd: Mist; Rune, Burning", ["Fog 1", "Hex 1", "Mist 3", "Rune, Burning 3"]],
    ["1: Fog,\nHex\nMist 3", ["Fog 1", "Hex 1", "Mist 3"]],
    ["2 - Fog, Hex", ["Fog 2", "Hex 2"]],
    ["Fog 1, Hex 2", ["Fog 1", "Hex 2"]],
    [
      `Level 5\nSleep, Light\nHush, 15' Radius\nPower Word, Weep\nWard, Greater\n"Ward, Iron"\nSummoning 3`,
      [
        "Sleep 5",
        "Light 5",
        "Hush, 15' Radius 5",
        "Power Word, Weep 5",
        "Ward, Greater 5",
        "Ward, Iron 5",
        "Summoning 3 5",
      ],
    ],
  ])("%j", async (list, spells) => {
    const preview = await read(list);
    expect(preview.spells.map(({ name, level }) => `${name} ${level}`)).toEqual(spells);
    expect(preview.skipped).toEqual([]);
  });

  test("a comma that might have been inside a name is pointed out", async () => {
    expect((await read("Level 2\nFog\nWard, Iron")).notes).toEqual([
      { row: 3, reason: expect.stringContaining("several") },
    ]);
  });
});

describe("figures", () => {
  test("a row gives only those that it has", async () => {
    const { spells } = await read("Name,Level,School,Reversible,Duration\nFog,1,,,-\nHex,1,,no,");
    expect(spells).toStrictEqual([
      { name: "Fog", list: "wizard", level: 1 },
      { name: "Hex", list: "wizard", level: 1, reversible: false },
    ]);
    expect((await read(csvOf(spells))).spells).toStrictEqual(spells);
  });

  test("a long duration is kept, and an endless one costs only itself", async () => {
    const duration = "until the tide turns, ".repeat(6).trim();
    const preview = await read(`Name;Level;Duration\nFog;1;${duration}\nHex;2;${duration.repeat(9)}`);
    expect(preview.spells.map((spell) => spell.duration)).toEqual([duration, undefined]);
    expect(preview.notes).toEqual([{ row: 3, reason: expect.stringContaining("without its Duration") }]);
  });

  test.each([45293, 45323])("a workbook's date cell %d is read as the fraction that was typed", async (day) => {
    const words = (row, texts) =>
      texts.map((text, at) => `<c r="${"ABC"[at]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`).join("");
    const relation = (type, target) =>
      `<Relationship Id="${type}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
    const parts = {
      "xl/workbook.xml":
        '<workbook xmlns:r="r"><sheets><sheet name="Ours" sheetId="1" r:id="worksheet"/></sheets></workbook>',
      "xl/_rels/workbook.xml.rels": `<Relationships>${relation("worksheet", "sheet.xml")}${relation("styles", "styles.xml")}</Relationships>`,
      "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>',
      "xl/sheet.xml": `<worksheet><sheetData><row r="1">${words(1, ["Name", "Level", "Casting time"])}</row>
        <row r="2">${words(2, ["Fog", "1"])}<c r="C2" s="1"><v>${day}</v></c></row></sheetData></worksheet>`,
    };
    const workbook = zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
    expect(await read(workbook)).toMatchObject({
      spells: [{ name: "Fog", castingTime: "1/2" }],
      notes: [{ row: 2, sheet: "Ours", reason: expect.stringContaining("date") }],
    });
  });
});
