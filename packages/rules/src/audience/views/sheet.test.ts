import { describe, expect, test } from "vitest";
import { rulebookOf, sheetOf } from "../../index";
import { skirmish } from "../../testing/party";
import { filledIn, logOf, stepsOf } from "../../testing/reading";
import { TestTable } from "../../testing/test-table";
import { SPECTATOR, THE_DM } from "../secrets/seen-moment";

// The browser draws whatever a system describes, so these descriptions are the screens' words and controls.

const SPELLS = ["Enlarge", "Fireball"];
const SCROLL = { id: "web", type: "scroll", spell: "Web" };

/** A caster of each system, with its options on, and with what it takes for every form to be offered. */
const STOCKED = {
  "mana-strain": { options: { dailyStudy: "tracked" }, items: [{ id: "wand", type: "wand", spell: "Web" }] },
  "spell-points": {
    options: { wisdomCheck: true, negativeMana: true, bloodInk: true, witchingHour: "half" },
    caster: { spells: ["Enlarge", "Transfer Mana"] },
    items: [
      { id: "oak", type: "powerstaff", name: "Oak staff" },
      { id: "ash", type: "powerstaff" },
      { id: "potion", type: "mana-potion" },
      { id: "gem", type: "mana-gem", charges: 1, traits: { capacity: 5 } },
    ],
    tallies: { "attuned:oak": 1, "doublings:Enlarge": 1 },
  },
  blanks: { caster: { prepared: ["Enlarge", 1, 3] } },
  slots: { options: { rituals: true }, caster: { prepared: ["Enlarge"] } },
  spirit: {
    caster: { spells: undefined, cantrips: [{ name: "Nudge", target: 10 }] },
    items: [SCROLL, { id: "charm", type: "talisman", spell: "Sleep", charges: 2 }],
  },
  "mana-check": { options: { wager: true } },
};

function stocked(system) {
  const { options, caster, items = [], tallies } = STOCKED[system];
  const table = new TestTable({ ...options, dice: "server" });
  const casters = [{ class: "wizard", level: 5, system, spells: SPELLS, ...caster }];
  const [wren] = ["Wren", "Orla"].map((name) =>
    table.add({ name, abilities: { int: 16, wis: 13, con: 15 }, coins: 5_000, casters }),
  );
  for (const item of items) wren.send("give", { item });
  wren.nap(480);
  wren.adjust({
    pools: Object.fromEntries(
      Object.keys(wren.pools)
        .slice(0, 1)
        .map((pool) => [pool, 3]),
    ),
    tallies,
  });
  return wren;
}

function lines(values) {
  return values.map((value) => JSON.stringify(value).replaceAll('"', "")).join("\n");
}

/** What a field holds when its form opens, or else the first thing that someone might put there. */
function firstAnswer({ kind, value, choices, min, optional }) {
  if (value !== undefined || optional) return value;
  const answers = {
    choice: choices?.[0]?.value,
    number: min,
    text: "Glint",
    character: "orla",
    spell: "Knock",
    id: "gift",
  };
  return answers[kind];
}

function outcomeOf({ table }, draft) {
  const { seq } = table;
  let rolled = 0;
  // Middling faces, never the same twice running, so that an open roll ends.
  table.rollDie = (sides) => sides / 2 + (rolled++ % 2);
  const { refusal } = table.attempt(draft);
  if (refusal) return `${refusal.code}: ${refusal.message}`;
  const { study } = table.view().characters.wren;
  if (study) table.advance(Math.ceil((study.ends - table.view().clock) / 60));
  const log = logOf(table, seq);
  expect(logOf(table, seq, SPECTATOR)).toBe(log);
  table.send({ type: "rewind", to: seq });
  return log;
}

describe.each(Object.keys(STOCKED))("a caster of %s", (system) => {
  test("has a card, and a reason for each number on it", () => {
    const { view, caster, sheet } = stocked(system);
    const reasons = Object.values(sheet.reasons.wizard).flatMap(Object.values).flatMap(stepsOf);
    const { widgets, spells, ...rest } = caster;
    expect(lines([rest, ...Object.entries({ ...widgets, ...spells }), ...view.items, ...reasons])).toMatchSnapshot();
  });

  test("is offered these forms", () => {
    const own = stocked(system).sheet.forms.filter(
      ({ id }) => system === "mana-strain" || !/^(person|seat|take)$/.test(id),
    );
    expect(lines(own)).toMatchSnapshot();
  });

  test("can send each form as it opens, and the party sees what comes of it", () => {
    const wren = stocked(system);
    const forms = wren.sheet.forms.filter(({ changesOnly }) => !changesOnly);
    const outcomes = forms.map((form) => `[${form.title}]\n${outcomeOf(wren, filledIn(form, firstAnswer))}`);
    expect(outcomes.join("\n")).toMatchSnapshot();
  });

  test("is offered nothing that sleep or death rules out, though the DM can wake a sleeper", () => {
    const wren = stocked(system);
    const deeds = (viewer) =>
      sheetOf(wren.table.state, viewer, "wren").forms.filter(({ group }) => group !== "overrule");
    const player = wren.table.seat("Ada");
    wren.adjust({ owner: player.seat });
    expect(deeds(player)).not.toEqual([]);
    wren.table.send({ type: "sleep", characters: ["wren"] });
    expect([deeds(player).length, deeds(THE_DM).length > 0]).toEqual([0, true]);
    wren.table.rollDie = (sides) => sides;
    wren.send("damage", { amount: 1_000 });
    expect([deeds(player), deeds(THE_DM)]).toEqual([[], []]);
    expect(wren.sheet.forms.map(({ id }) => id)).toContain("person");
  });

  test("can cast in each way that the card offers", () => {
    const wren = stocked(system);
    const outcomes = Object.entries(wren.caster.spells).flatMap(([spell, { ways }]) =>
      Object.values(ways).map(({ intent }) => outcomeOf(wren, wren.draft("cast", { spell, push: true, ...intent }))),
    );
    expect(outcomes.join("\n")).toMatchSnapshot();
  });
});

test.each(Object.keys(STOCKED).filter((system) => system !== "mana-check"))(
  "C14: each tally of %s shows as the DM sets it",
  (system) => {
    const wren = stocked(system);
    const fields = () => wren.sheet.forms.find(({ id }) => id === "wizard-numbers").fields;
    const { seq } = wren.table;
    for (const { path, value, min, max } of fields().filter(({ path }) => path[0] === "tallies")) {
      for (const wanted of [value < max ? value + 1 : min, value]) {
        wren.adjust({ tallies: { [path[1]]: wanted } });
        expect(fields().find((field) => field.path[1] === path[1]).value, path[1]).toBe(wanted);
      }
    }
    expect(logOf(wren.table, seq)).toMatchSnapshot();
  },
);

test.each(Object.keys(STOCKED).slice(1))("the rulebook describes %s, its options and its tables", (id) => {
  const { systems, options, tables } = rulebookOf(new TestTable().state);
  const own = ({ system }) => system === id;
  // Numbers are checked by the rules' own tests. Of a table of words, only that none is missing.
  const outlines = tables.filter(own).map(({ cells, rows, ...outline }) => {
    expect(cells.flat()).not.toContain("");
    return { ...outline, rows: rows.length > 10 ? `${rows[0]} to ${rows.at(-1)}` : rows };
  });
  expect(lines([systems.find((system) => system.id === id), ...options.filter(own), ...outlines])).toMatchSnapshot();
});

test("a player is offered their own character's forms, and none of the DM's", () => {
  const wren = stocked("spell-points");
  const [theo, priya] = ["theo", "priya"].map((seat) => wren.table.seat(seat));
  wren.adjust({ owner: "theo" });
  const groups = (viewer) => [...new Set(sheetOf(wren.table.state, viewer, "wren").forms.map(({ group }) => group))];
  expect([theo, priya, SPECTATOR].map(groups)).toEqual([["study", "items"], [], []]);
});

test("C14: the DM's forms open on what the character is now", () => {
  const { wren } = skirmish();
  wren.adjust({ hasBook: false, note: "A spy.", visibility: "masked" });
  const fields = wren.sheet.forms.flatMap((form) => form.fields);
  const field = (name) => fields.find(({ path }) => path[0] === name);
  const values = ["hasBook", "note", "visibility", "owner", "coins"].map((name) => field(name).value);
  expect(values).toEqual([false, "A spy.", "masked", "theo", undefined]);
  expect(field("owner").choices.map(({ label }) => label)).toEqual(["The DM", "Theo", "Priya"]);
});
