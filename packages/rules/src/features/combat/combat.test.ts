import { describe, expect, test } from "vitest";
import { SPECTATOR } from "../../audience/secrets/seen-moment";
import { skirmish } from "../../testing/party";

function fight(options = { initiative: "character" }, spells = undefined) {
  const party = skirmish(options, spells);
  party.table.send({ type: "start-combat", characters: ["wren", "orla", "orc"], foes: ["orc"] });
  return party;
}

function roll(table, faces) {
  const rolls = Object.fromEntries(Object.entries(faces).map(([who, face]) => [`${who}/initiative`, [face]]));
  return table.send({ type: "roll-initiative", rolls });
}

function order(table, audience = "dm") {
  const fighters = Object.entries(table.view(audience).combat.fighters);
  return Object.fromEntries(fighters.map(([id, { count, turn }]) => [id, `${count} ${turn}`]));
}

describe("a round", () => {
  test("C11: initiative focuses those who declared, and adds a bare casting time", () => {
    const { table, wren } = fight();
    expect(table.told()).toBe("A fight begins. Wren, Orla and Orc join the fight.");
    wren.send("activate", { spell: "Fireball" });
    roll(table, { wren: 4, orla: 7, orc: 5 });
    expect(order(table)).toEqual({ orc: "5 now", orla: "7 waiting", wren: "7 waiting" });
    expect([wren.activity, wren.pools.mana]).toEqual(["focused", 92]);
    expect(table.told()).toBe(
      "Initiative is rolled. Wren acts on 7 and focuses Fireball, spending 6 mana. Orla acts on 7. Orc acts on 5.",
    );
    table.send({ type: "end-turn", characters: ["orc"] });
    expect(order(table)).toEqual({ orc: "5 done", orla: "7 now", wren: "7 now" });
  });

  test("C11: by side is the default, with one die for each side", () => {
    const { table, wren } = fight({});
    wren.send("activate", { spell: "Web" });
    roll(table, { party: 3, foes: 4 });
    expect(order(table)).toEqual({ orc: "4 waiting", orla: "3 now", wren: "5 waiting" });
    expect(table.line(SPECTATOR).rolls.map(({ who }) => who)).toEqual(["party", "foes"]);
  });

  test.each([
    ["2e", 60],
    ["bx", 10],
  ])("C11: in %s, ending the round moves the clock %i seconds and opens the next", (edition, seconds) => {
    const { table } = fight({ edition }, ["Web"]);
    roll(table, { party: 3, foes: 4 });
    table.send({ type: "end-round" });
    expect(table.told()).toBe("Round 1 ends.");
    expect(table.view()).toMatchObject({ clock: 28_800 + seconds, combat: { round: 2, stage: "declare" } });
    expect(table.view().combat.fighters.orc).toEqual({ side: "foes" });
    roll(table, { party: 9, foes: 1 });
    expect(order(table).wren).toBe("9 waiting");
  });

  test("C11: damage interrupts and uses up the turn, unless it is simultaneous", () => {
    const { table, wren, orla } = fight();
    for (const each of [wren, orla]) each.send("activate", { spell: "Fireball" });
    roll(table, { wren: 4, orla: 2, orc: 5 });
    orla.send("damage", { amount: 3, simultaneous: true });
    wren.send("damage", { amount: 3 });
    expect([orla.activity, wren.activity]).toEqual(["focused", "idle"]);
    expect(order(table)).toEqual({ orc: "5 now", orla: "5 now", wren: "7 done" });
    orla.send("damage", { amount: 15, simultaneous: true });
    expect([order(table).orla, wren.view.lastCast.outcome]).toEqual(["5 done", "interrupted"]);
    table.send({ type: "end-round" });
    expect(wren.view.lastCast).toBeUndefined();
  });

  test("the dead neither roll nor hold up the order", () => {
    const { table, orc, orla } = fight();
    orla.send("damage", { amount: 30 });
    roll(table, { wren: 4, orc: 1 });
    orc.send("damage", { amount: 6 });
    expect(order(table)).toEqual({ orc: "1 out", orla: "undefined out", wren: "4 now" });
  });

  test("two DM tabs that end the same round end one", () => {
    const { table } = fight();
    const basedOn = table.seq;
    table.send({ type: "end-round", basedOn });
    expect(table.refusal({ type: "end-round", basedOn }).code).toBe("stale");
    expect(table.view().combat.round).toBe(2);
  });

  test("MS9: system shock waits for the end of the round, or of the fight", () => {
    for (const ending of ["end-round", "end-combat"]) {
      const { table, wren } = fight();
      wren.adjust({ pools: { mana: 11 } });
      expect(wren.forecast("Fireball").outcomes.find(({ fate }) => fate)?.chance).toBeCloseTo(0.9 * 0.23);
      wren.cast("Fireball", { push: true }, { "int-check": 1 });
      expect(wren.activity).toBe("idle");
      table.send({ type: ending, rolls: wren.rolls({ "system-shock": 78, unconscious: 1 }) });
      expect(wren.activity).toBe("unconscious");
    }
  });

  test.each([
    [{ type: "start-combat", characters: ["orc"] }, "A fight is already going on."],
    [{ type: "join-combat", characters: ["orc"] }, "Orc is already in the fight."],
    [{ type: "end-turn", characters: ["orc"] }, "Nobody has a turn until initiative is rolled."],
    [{ type: "time-casting", character: "wren", rounds: 1 }, "Wren is not casting in a fight."],
    [{ type: "end-combat", clear: ["wren"] }, 'Only the DM\'s own fighters can be cleared, and "wren" is not one.'],
    [{ type: "camp", characters: ["wren"] }, "End the fight first."],
  ])("in a fight, %j is refused", (command, message) => {
    expect(fight().table.refusal(command).message).toBe(message);
  });

  test("outside a fight, its commands are refused", () => {
    const { table } = skirmish();
    const commands = [{ type: "roll-initiative" }, { type: "end-round" }, { type: "end-combat" }];
    for (const command of [...commands, { type: "join-combat", characters: ["orc"] }]) {
      expect(table.refusal(command)).toEqual({ code: "wrong-phase", message: "There is no fight going on." });
    }
    expect(table.refusal({ type: "leave-combat", characters: ["orc"] }).message).toBe("Orc is not in the fight.");
    expect(table.refusal({ type: "start-combat", characters: ["wren"], foes: ["orc"] }).code).toBe("invalid");
  });
});

describe("players", () => {
  test("declare before initiative, and release only at their moment", () => {
    const { table, theo, priya, wren, orla } = fight();
    expect(table.refusal(wren.draft("cast", { spell: "Web" }), theo).code).toBe("wrong-phase");
    table.send(wren.draft("activate", { spell: "Web" }), theo);
    expect(table.refusal(wren.draft("focus"), theo).code).toBe("wrong-phase");
    roll(table, { wren: 4, orla: 2, orc: 9 });
    expect(table.refusal({ type: "roll-initiative" }).code).toBe("wrong-phase");
    expect(table.refusal(orla.draft("activate", { spell: "Web" }), priya).message).toContain("next round");
    expect(table.refusal(wren.draft("release"), theo).message).toBe("It is not Wren's moment to release.");
    expect(table.refusal({ type: "end-turn", characters: ["orla"] }, theo).code).toBe("forbidden");
    table.send({ type: "end-turn", characters: ["orla"] }, priya);
    table.send(wren.draft("release"), theo);
    expect(order(table)).toEqual({ orc: "9 now", orla: "2 done", wren: "6 done" });
  });

  test("never hold up the DM, and an unreleased spell carries over", () => {
    const { table, wren, orla } = fight();
    for (const each of [wren, orla]) each.send("activate", { spell: "Web" });
    roll(table, { wren: 9, orla: 9, orc: 1 });
    orla.send("release");
    table.send({ type: "end-round" });
    roll(table, { wren: 1, orla: 9, orc: 9 });
    expect([wren.activity, order(table).wren]).toEqual(["focused", "3 now"]);
  });

  test("who are not in the fight cast as usual", () => {
    const { table, theo, wren } = fight();
    table.send({ type: "leave-combat", characters: ["wren"] });
    table.send(wren.draft("cast", { spell: "Web" }), theo);
    expect(Object.keys(table.view().combat.fighters)).toEqual(["orc", "orla"]);
  });

  test("see a masked fighter's count but not its die, and nothing of a hidden one", () => {
    const { table, theo, wren, orla } = fight();
    orla.adjust({ visibility: "hidden" });
    wren.send("activate", { spell: "Web" });
    roll(table, { wren: 2, orla: 1, orc: 8 });
    expect(order(table, "party")).toEqual({ orc: "8 waiting", wren: "4 now" });
    expect(table.line(theo).rolls.map(({ who }) => who)).toEqual(["wren"]);
    expect(JSON.stringify([table.line(theo), table.events(theo)])).not.toMatch(/orla/i);
    table.send(wren.draft("release"), theo);
  });

  test("do not see the die of a side that is wholly hidden", () => {
    const { table, orc } = fight({});
    orc.adjust({ visibility: "hidden" });
    roll(table, { party: 3, foes: 4 });
    expect(JSON.stringify([table.line(SPECTATOR), table.events(SPECTATOR)])).not.toContain("foes");
  });
});

describe("long castings", () => {
  const withTime = (castingTime) => {
    const party = fight({}, [{ name: "Vigil", level: 1 }]);
    party.table.send({ type: "add-spells", spells: [{ name: "Vigil", list: "wizard", level: 1, castingTime }] });
    party.wren.send("activate", { spell: "Vigil" });
    roll(party.table, { party: 3, foes: 4 });
    return party;
  };

  test("C11: one of two rounds stays focused, and goes off as the second ends", () => {
    const { table, theo, wren } = withTime("2 rds.");
    expect([order(table).wren, wren.view.casting.dueRound]).toEqual(["3 later", 2]);
    table.send({ type: "end-round" });
    roll(table, { party: 3, foes: 4 });
    expect(order(table).wren).toBe("3 last");
    expect(table.refusal(wren.draft("release"), theo).code).toBe("wrong-phase");
    table.send({ type: "end-turn", characters: ["orc", "orla"] });
    expect(order(table).wren).toBe("3 now");
    table.send({ type: "end-round" });
    expect(table.told()).toBe("Round 2 ends. Wren releases Vigil, spending 2 mana.");
  });

  test("C11: a turn is ten rounds", () => {
    expect(withTime("1 turn").wren.view.casting.dueRound).toBe(10);
  });

  test("C11: for a time that cannot be read, the DM says when", () => {
    const { table, wren } = withTime("Special");
    expect([order(table).wren, wren.view.casting.unreadTime]).toEqual(["3 later", "Special"]);
    wren.send("time-casting", { rounds: 3 });
    expect(wren.view.casting.dueRound).toBe(3);
    wren.send("time-casting", { rounds: 0 });
    expect(order(table).wren).toBe("3 now");
  });

  test("a new fight times a casting afresh", () => {
    const { table, wren } = withTime("2 rds.");
    table.send({ type: "end-combat" });
    expect(wren.view.casting.dueRound).toBeUndefined();
  });
});

describe("monsters", () => {
  const names = (table) => Object.values(table.view().characters).map(({ name }) => name);

  test("come several at once, each with its own hit points, and are cleared when the fight ends", () => {
    const { table } = fight();
    const rolls = { "g-1/hit-points": [3], "g-2/hit-points": [1] };
    table.send({ type: "add-monsters", character: "g", name: "Goblin", hp: "1d8-1", count: 2, rolls });
    expect(table.told(SPECTATOR)).toBe("Goblin 1 and Goblin 2 join the table.");
    expect(table.line(SPECTATOR).rolls).toBeUndefined();
    const { characters, combat } = table.view();
    expect([characters["g-1"].hp.max, characters["g-2"].hp.max]).toEqual([2, 1]);
    expect(combat.fighters["g-1"]).toEqual({ side: "foes", monster: true });
    table.send({ type: "end-combat" });
    expect(table.told(SPECTATOR)).toBe("The fight is over. Goblin 1 and Goblin 2 leave the table.");
    expect(names(table)).toEqual(["Orc", "Orla", "Wren"]);
    expect(table.view().combat).toBeUndefined();
  });

  test("are numbered on from those in sight, and the DM can say who is cleared", () => {
    const { table } = fight();
    table.send({ type: "add-monsters", character: "a", name: "Orc", hp: 4, visibility: "hidden" });
    table.send({ type: "add-monsters", character: "b", name: "Orc", hp: 4, count: 2 });
    expect(names(table).slice(0, 3)).toEqual(["Orc 2", "Orc 2", "Orc 3"]);
    table.send({ type: "end-combat", clear: ["orc", "b-1"] });
    expect(names(table)).toEqual(["Orc 2", "Orc 3", "Orla", "Wren"]);
  });

  test.each([
    [{ initiative: "side" }, { party: 3, foes: 6 }, undefined],
    [{ initiative: "character" }, { wren: 3, orla: 3, orc: 6 }, { "g-1/initiative": [6] }],
  ])("who come late take their place and move nobody (%j)", (options, faces, rolls) => {
    const { table } = fight(options);
    roll(table, faces);
    const before = order(table);
    table.send({ type: "add-monsters", character: "g", name: "Ghoul", hp: 9, rolls });
    expect(order(table)).toEqual({ ...before, "g-1": "6 waiting" });
  });

  test("stop at the table's limit", () => {
    const refusal = skirmish().table.refusal({ type: "add-monsters", character: "r", name: "Rat", hp: 1, count: 198 });
    expect(refusal).toEqual({ code: "too-large", message: "A table holds at most 200 characters in play." });
  });
});
