import { describe, expect, test } from "vitest";
import { SPECTATOR } from "../../audience/secrets/seen-moment";
import { fight, order, roll, skirmish } from "../../testing/party";

describe("a round", () => {
  test("C11: initiative focuses those who declared, and adds a bare casting time", () => {
    const { table, wren } = fight();
    expect(table.told()).toBe("A fight begins. Wren, Orla and Orc join the fight.");
    wren.send("activate", { spell: "Fireball" });
    roll(table, { wren: 4, orla: 7, orc: 5 });
    expect(order(table)).toEqual({ orc: "5 now", orla: "7 waiting", wren: "7 waiting" });
    expect([wren.activity, wren.pools.mana]).toEqual(["focused", 92]);
    expect(table.told()).toBe("Initiative is rolled. Wren focuses Fireball, spending 6 mana.");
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
    roll(table, { party: 5, foes: 5 });
    expect(order(table).wren).toBe("5 now");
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

  test("C11: in B/X initiative is a d6, highest first, and a casting time adds nothing", () => {
    const { table, wren } = fight({ edition: "bx" }, [{ name: "Spark", level: 1 }]);
    table.send({ type: "add-spells", spells: [{ name: "Spark", list: "wizard", level: 1, castingTime: "3" }] });
    wren.send("activate", { spell: "Spark" });
    expect(table.refusal({ type: "roll-initiative" }).roll.sides).toBe(6);
    roll(table, { party: 5, foes: 2 });
    expect(order(table)).toEqual({ orc: "2 waiting", orla: "5 now", wren: "5 now" });
  });

  test("C11: a round keeps the die and the order that it was rolled with", () => {
    const { table } = fight();
    roll(table, { wren: 4, orla: 7, orc: 5 });
    table.send({ type: "set-options", options: { edition: "bx" } });
    table.send({ type: "add-monsters", character: "g", name: "Ghoul", hp: 9, rolls: { "g-1/initiative": [9] } });
    expect(order(table)).toMatchObject({ wren: "4 now", "g-1": "9 waiting" });
  });

  test.each([
    [60, 2, "Round 1 ends."],
    [600, 11, "10 minutes pass. Rounds 1 to 10 end."],
    [365 * 86_400, 525_601, "365 days pass. Rounds 1 to 525600 end."],
    [30, 1, "30 seconds pass."],
  ])("C11: %i seconds that pass in a fight end the rounds that they hold", (seconds, round, told) => {
    const { table } = fight();
    roll(table, { wren: 4, orla: 7, orc: 5 });
    table.send({ type: "advance", seconds });
    expect([table.view().clock - 28_800, table.view().combat.round, table.told()]).toEqual([seconds, round, told]);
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

  test("cannot work out a masked caster's casting time, and still wait for its spell", () => {
    const [one, other] = ["Magic Missile", "Fireball"].map((spell) => {
      const { table, orla } = fight({});
      orla.adjust({ visibility: "masked" });
      orla.send("activate", { spell });
      roll(table, { party: 3, foes: 8 });
      const seen = [table.line(SPECTATOR), table.events(SPECTATOR), table.view("party")];
      table.send({ type: "end-turn", characters: ["wren"] });
      expect(order(table, "party")).toMatchObject({ orla: "undefined now", orc: "8 waiting" });
      orla.send("release");
      table.send({ type: "damage", character: "wren", amount: 2 });
      return [...seen, table.line(SPECTATOR), table.events(SPECTATOR), table.view("party")];
    });
    expect(one).toEqual(other);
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
    expect([order(table).wren, wren.view.casting.dueRound]).toEqual(["undefined later", 2]);
    table.send({ type: "end-round" });
    roll(table, { party: 3, foes: 4 });
    expect(order(table).wren).toBe("undefined last");
    expect(table.refusal(wren.draft("release"), theo).code).toBe("wrong-phase");
    table.send({ type: "end-turn", characters: ["orc", "orla"] });
    expect(order(table).wren).toBe("undefined now");
    table.send({ type: "end-round" });
    expect(table.told()).toBe("Round 2 ends. Wren releases Vigil, spending 2 mana.");
  });

  test("C11: its line gives no count, since it has none", () => {
    expect(withTime("2 rds.").table.told()).toContain("Wren will be casting until round 2 ends and focuses Vigil");
  });

  test("C11: one that cannot go off when it falls due is held, and takes a count in the next round", () => {
    const { table, theo, wren } = withTime("1 rd.");
    wren.adjust({ pools: { mana: 0 } });
    table.send({ type: "end-round" });
    expect(table.told()).toMatch(/^Round 1 ends. Wren holds Vigil for now \(Vigil needs a push/);
    roll(table, { party: 3, foes: 4 });
    expect([order(table).wren, wren.view.casting.dueRound]).toEqual(["3 now", undefined]);
    table.send(wren.draft("release", { push: true }, { "int-check": 1 }), theo);
    expect(wren.view.lastCast.outcome).toBe("released");
  });

  test("C11: it goes off in its own round when the clock is moved past it", () => {
    const { table, wren } = withTime("3 rds.");
    table.advance(10);
    expect(table.state.game.characters.wren.casters.wizard.spells.Vigil.lastRelease.at).toBe(28_800 + 180);
    expect([wren.activity, table.view().combat.round]).toEqual(["idle", 11]);
    expect(table.events(SPECTATOR).filter(({ type }) => type === "round.ended")).toHaveLength(1);
  });

  test("C11: the party cannot tell a masked caster's from a quick one", () => {
    const { table, wren } = withTime("3 rds.");
    wren.adjust({ visibility: "masked" });
    expect(order(table, "party").wren).toBe("undefined waiting");
  });

  test("C11: a turn is ten rounds", () => {
    expect(withTime("1 turn").wren.view.casting.dueRound).toBe(10);
  });

  test("C11: for a time that cannot be read, the DM says when", () => {
    const { table, wren } = withTime("Special");
    expect([order(table).wren, wren.view.casting.unreadTime]).toEqual(["undefined later", "Special"]);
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
    expect(table.told(SPECTATOR)).toBe("Two goblins appear.");
    expect(table.line(SPECTATOR).rolls).toBeUndefined();
    const { characters, combat } = table.view();
    expect([characters["g-1"].hp.max, characters["g-2"].hp.max]).toEqual([2, 1]);
    expect(combat.fighters["g-1"]).toEqual({ side: "foes", monster: true, group: "g" });
    table.send({ type: "end-combat" });
    expect(table.told(SPECTATOR)).toBe("The fight is over. Two goblins leave the table.");
    expect(names(table)).toEqual(["Orc", "Orla", "Wren"]);
    expect(table.view().combat).toBeUndefined();
  });

  test("are numbered on from those in sight, and the DM can say who is cleared", () => {
    const { table } = fight();
    table.send({ type: "add-monsters", character: "a", name: "Orc", hp: 4, visibility: "hidden" });
    table.send({ type: "add-monsters", character: "b", name: "Orc", hp: 4, count: 2 });
    expect(names(table).slice(0, 3)).toEqual(["Orc 4", "Orc 2", "Orc 3"]);
    expect(table.told(SPECTATOR)).toBe("Two orcs appear.");
    table.send({ type: "end-combat", clear: ["orc", "b-1"] });
    expect(names(table)).toEqual(["Orc 4", "Orc 3", "Orla", "Wren"]);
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

  test("who left the fight are cleared with it, and those who were never in it stay", () => {
    const { table } = skirmish();
    table.send({ type: "add-monsters", character: "t", name: "Troll", hp: 30, visibility: "hidden" });
    table.send({ type: "start-combat", characters: ["wren"] });
    table.send({ type: "add-monsters", character: "g", name: "Ghoul", hp: 9 });
    table.send({ type: "leave-combat", characters: ["g-1"] });
    expect([table.view().combat.left, table.view("party").combat.left]).toEqual([["g-1"], undefined]);
    table.send({ type: "end-combat" });
    expect(names(table)).toEqual(["Orc", "Orla", "Troll", "Wren"]);
  });

  test("arrive and are revealed in one sentence", () => {
    const { table } = fight({});
    roll(table, { party: 3, foes: 4 });
    table.send({ type: "add-monsters", character: "w", name: "Dire Wolf", hp: 9, count: 14 });
    expect(table.told(SPECTATOR)).toBe("14 dire wolves appear.");
    table.send({ type: "add-monsters", character: "g", name: "Gnoll", hp: 9, count: 8, visibility: "hidden" });
    expect(table.told()).toBe("Eight gnolls lurk unseen.");
    table.send({ type: "add-monsters", character: "f", name: "Skarn", hp: 9, visibility: "hidden" });
    const characters = [...Array.from({ length: 8 }, (_, index) => `g-${index + 1}`), "f-1", "wren"];
    table.send({ type: "reveal", characters });
    expect([table.told(), table.told(SPECTATOR)]).toEqual(Array(2).fill("Eight gnolls and Skarn appear."));
    expect(table.refusal({ type: "reveal", characters }).message).toBe("None of them is hidden.");
  });

  test("stop at the table's limit", () => {
    const refusal = skirmish().table.refusal({ type: "add-monsters", character: "r", name: "Rat", hp: 1, count: 198 });
    expect(refusal).toEqual({ code: "too-large", message: "A table holds at most 200 characters in play." });
  });
});

test("the hit points of `add-monsters` are a sum, as in 0.1.0, and only an encounter's are hit dice", () => {
  const { table } = skirmish();
  table.send({ type: "add-monsters", character: "rat", name: "Rat", hp: "3+1" });
  const rolls = { "den-1-1/hit-points": [2, 3, 4] };
  table.send({ type: "start-encounter", prefix: "den", foes: [{ name: "Bugbear", hp: "3+1" }], rolls });
  expect(table.view().characters).toMatchObject({ "rat-1": { hp: { max: 4 } }, "den-1-1": { hp: { max: 10 } } });
});
