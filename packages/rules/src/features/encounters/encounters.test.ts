import { encounterFileSchema, LIMITS } from "@dweomer/events";
import { describe, expect, test } from "vitest";
import { applyEntry, continuationOf, EMPTY_TABLE, encounterFileOf, viewOf } from "../../index";
import { correct } from "../../testing/amending";
import { embers } from "../../testing/embers";
import { SPECTATOR, TestTable, THE_DM } from "../../testing/test-table";

const GNOLLS = { name: "Gnoll", count: 8, hp: "HD 2", profile: { armourClass: 5, save: 17, speed: 5, stats: "2d4" } };
const FLIND = { name: "Flind", hp: 19 };
const VASHTOR = {
  name: "Vashtor",
  hp: 16,
  casters: [{ class: "wizard", level: 5, system: "mana-check", spells: ["Web"] }],
};
const SAVE = { type: "save-encounter", encounter: "ford", name: "The ford", foes: [GNOLLS, FLIND] };
const START = { type: "start-encounter", prefix: "a", foes: [GNOLLS, FLIND], characters: ["quill"] };

function tableWithQuill(options = { dice: "server" }) {
  const table = new TestTable(options);
  table.rollDie = () => 3;
  table.add({ name: "Quill" });
  return table;
}

describe("preparing", () => {
  test("puts nobody on the table, and the party learns nothing of it", () => {
    const table = tableWithQuill();
    const before = table.view("party");
    table.send(SAVE);
    expect(table.view().encounters).toEqual({ ford: { name: "The ford", foes: [GNOLLS, FLIND] } });
    expect(Object.keys(table.view().characters)).toEqual(["quill"]);
    expect(table.told()).toBe("The DM prepares the encounter The ford.");
    expect(table.line(SPECTATOR)).toEqual({ seq: table.seq, kind: "secret", undone: false });
    expect(table.view("party")).toEqual({ ...before, seq: table.seq });
  });

  test("a player gets one answer, whether the encounter is there or not", () => {
    const table = tableWithQuill();
    const player = table.seat("pat");
    const ask = () => [
      table.refusal({ type: "remove-encounter", encounter: "ford" }, player),
      encounterFileOf(table.state, player, "ford").refusal,
    ];
    const before = ask();
    table.send(SAVE);
    expect(ask()).toEqual(before);
    expect(before.map(({ code }) => code)).toEqual(["forbidden", "forbidden"]);
  });

  test("outlasts a rewind and a fresh log, and can be changed and deleted", () => {
    const table = tableWithQuill();
    const to = table.seq;
    table.send(SAVE);
    table.advance(5);
    table.send({ type: "rewind", to });
    table.send({ ...SAVE, foes: [FLIND] });
    expect(table.told()).toBe("The DM changes the encounter The ford.");
    const fresh = applyEntry(EMPTY_TABLE, { version: 1, seq: 1, at: 0, by: "dm", ...continuationOf(table.state) });
    expect(viewOf(fresh.after, "dm").encounters.ford.foes).toEqual([FLIND]);
    table.send({ type: "remove-encounter", encounter: "ford" });
    expect(table.view().encounters).toEqual({});
    expect(table.refusal({ type: "remove-encounter", encounter: "ford" }).code).toBe("not-found");
  });

  test("refuses at once what could not be started, and names the cause", () => {
    const table = tableWithQuill();
    const why = (foe) => table.refusal({ ...SAVE, foes: [foe] }).message;
    expect(why({ ...FLIND, hp: "2-8" })).toBe("Flind's hit points: 2-8 is an old way to write dice. Did you mean 2d4?");
    expect(why({ ...VASHTOR, casters: [{ ...VASHTOR.casters[0], system: "runes" }] })).toContain('"runes"');
    expect(table.refusal({ ...SAVE, foes: [FLIND, { ...GNOLLS, count: LIMITS.characters }] }).code).toBe("too-large");
  });

  test("stops at the limit, where one can still be changed", () => {
    const table = tableWithQuill();
    for (let each = 0; each < LIMITS.encounters; each += 1)
      table.send({ ...SAVE, encounter: `${each}`, foes: [FLIND] });
    expect(table.refusal(SAVE).code).toBe("too-large");
    table.send({ ...SAVE, encounter: "7" });
  });
});

describe("starting", () => {
  test("brings the foes in masked, and makes one line", () => {
    const table = tableWithQuill();
    table.send({ ...START, foes: [GNOLLS, FLIND, VASHTOR, { name: "Ogre", hp: "4+1" }], surprised: "party" });
    const told =
      "A fight begins. The party is surprised. Eight gnolls, a flind, Vashtor and an ogre appear. Quill joins the fight.";
    expect([table.told(), table.told(SPECTATOR)]).toEqual([told, told]);
    const { characters, combat } = table.view();
    expect(characters["a-1-8"]).toMatchObject({ name: "Gnoll 8", hp: { max: 6 }, profile: GNOLLS.profile });
    expect(characters["a-3-1"].casters.wizard.spells.Web.status).toBe("known");
    expect(characters["a-4-1"].hp.max).toBe(13);
    expect(combat.fighters["a-1-8"]).toEqual({ side: "foes", monster: true, group: "a-1" });
    expect(table.view("party").characters["a-1-8"]).toEqual({
      name: "Gnoll 8",
      visibility: "masked",
      activity: "idle",
    });
    expect(table.line(SPECTATOR).rolls).toBeUndefined();
  });

  test("leaves out whoever waits in the next room, and its end clears only its own", () => {
    const table = tableWithQuill();
    const lurker = { type: "add-monsters", name: "Troll", hp: 30, visibility: "hidden" };
    table.send({ ...lurker, character: "before" });
    table.send(START);
    table.send({ ...lurker, character: "during", join: false });
    expect(Object.keys(table.view().combat.fighters)).toHaveLength(10);
    table.send({ type: "end-combat" });
    expect(Object.keys(table.view().characters)).toEqual(["before-1", "during-1", "quill"]);
  });

  test("again, it joins the running fight with the next numbers and counts of its own", () => {
    const table = tableWithQuill();
    table.send(START);
    table.send({ type: "roll-initiative" });
    table.send({ type: "start-encounter", prefix: "b", foes: [GNOLLS, FLIND] });
    expect(table.told(SPECTATOR)).toBe("Eight gnolls and a flind appear.");
    const { characters, combat } = table.view();
    expect([characters["b-1-1"].name, characters["b-2-1"].name]).toEqual(["Gnoll 9", "Flind 2"]);
    expect(combat.fighters["b-1-1"]).toMatchObject({ count: 3, group: "b-1" });
  });

  test("is refused before any die is rolled, if a later foe cannot come", () => {
    const table = tableWithQuill();
    table.rollDie = () => expect.unreachable();
    expect(table.refusal({ ...START, foes: [GNOLLS, { ...FLIND, hp: "lots" }] }).code).toBe("invalid");
  });

  test("asks for real dice", () => {
    const table = tableWithQuill({ dice: "physical" });
    const start = { ...START, foes: [{ name: "Kobold", hp: "1/2" }] };
    expect(table.refusal(start).code).toBe("needs-roll");
    table.send({ ...start, rolls: { "a-1-1/hit-points": [4] } });
    expect(table.told(SPECTATOR)).toContain("A kobold appears.");
    expect(table.view().characters["a-1-1"].hp.max).toBe(4);
  });
});

test("a file carries its casters' own spells to another table", () => {
  const table = tableWithQuill();
  table.send({ type: "add-spells", spells: [{ name: "Gloam", list: "wizard", level: 2, castingTime: "4" }] });
  table.send({ ...SAVE, foes: [GNOLLS, { ...VASHTOR, casters: [{ ...VASHTOR.casters[0], spells: ["Gloam"] }] }] });
  const file = encounterFileSchema.parse(JSON.parse(JSON.stringify(encounterFileOf(table.state, THE_DM, "ford"))));

  const other = tableWithQuill();
  other.send({ type: "save-encounter", encounter: "x", ...file.encounter });
  other.send({ ...START, foes: other.view().encounters.x.foes });
  expect(other.view().characters["a-2-1"].casters.wizard.spells.Gloam).toMatchObject({ level: 2, status: "known" });
  expect(JSON.stringify([other.view("party"), other.line(SPECTATOR)])).not.toContain("Gloam");
});

test("a file carries a written system once, and the party of the next table never hears of it", () => {
  const table = tableWithQuill();
  table.send({ type: "define-system", system: embers() });
  const witch = (name) => ({ name, hp: 9, casters: [{ class: "witch", level: 3, system: "embers", spells: ["Web"] }] });
  table.send({ ...SAVE, foes: [witch("Mab"), witch("Sycorax")] });
  const { encounter } = JSON.parse(JSON.stringify(encounterFileOf(table.state, THE_DM, "ford")));
  expect(encounter.systems.map(({ id }) => id)).toEqual(["embers"]);

  const other = tableWithQuill();
  other.send({ type: "save-encounter", encounter: "x", ...encounter });
  expect(other.state.game.ownSystems).toBeUndefined();
  const { foes, systems } = other.view().encounters.x;
  other.send({ ...START, foes, systems });
  expect(other.view().characters["a-2-1"].casters.witch.pools.embers).toEqual({ now: 6, max: 6 });
  expect(other.told(SPECTATOR)).toBe("A fight begins. Mab and Sycorax appear. Quill joins the fight.");
  expect(JSON.stringify([other.view("party"), other.events(SPECTATOR)])).not.toMatch(/embers/i);
});

test("when a correction drops a start, the party is not told a reason that speaks of its foes", () => {
  const table = tableWithQuill();
  const { seq } = table.send({ type: "define-system", system: embers(), hidden: true });
  table.send({ ...START, foes: [{ name: "Mab", hp: 9, casters: [{ class: "witch", level: 3, system: "embers" }] }] });
  correct(table, seq, { strike: true });
  expect(table.line().dropped).toContain("embers");
  expect(JSON.stringify([table.line(SPECTATOR), table.events(SPECTATOR)])).not.toContain("embers");
});
