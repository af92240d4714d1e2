import { applyPatch, isRefused, LIMITS, withoutDoubles } from "@dweomer/events";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { particulars } from "../log/past";
import { historyPage } from "../reads/history";
import { refusal, STRAINED_VALNISS, wizard, wordsOf } from "../testing/game";
import { advances, movesOf } from "../testing/moves";
import { SPECTATOR, THE_DM, testGame, testPorts } from "../testing/table";

const hurt = (amount, character = "wren") => ({ type: "damage", character, amount });
const cast = (spell, character = "wren") => ({ type: "cast", character, spell });

async function withWren(caster = {}) {
  const game = await testGame();
  const casters = [{ class: "wizard", level: 7, system: "mana-strain", spells: ["Fireball", "Web"], ...caster }];
  await game.play(
    wizard("wren", { name: "Wren", hp: 18, abilities: { con: 12, int: 17 }, casters, visibility: "open" }),
  );
  const wren = async () => (await game.view()).characters.wren;
  return { ...game, wren, mana: async () => (await wren()).casters.wizard.pools.mana.now };
}

test("correcting one die keeps what was played after it, and one rewind takes the correction back", async () => {
  const { play, view, lines } = await withWren();
  await play(STRAINED_VALNISS);
  const rolls = { "valniss/con-check": [10], "valniss/system-shock": [34] };
  const entry = await play({ ...cast("Stone to Flesh", "valniss"), push: true, rolls });
  await play(cast("Fireball"));
  const last = await play(hurt(5, "valniss"));
  const before = (await view()).characters;
  expect(before.valniss.hp).toEqual({ now: 8, max: 30, burned: 17 });

  await play({ type: "amend", entry, rolls: { "valniss/con-check": [8] } });
  const { valniss, wren } = (await view()).characters;
  expect([valniss.hp, valniss.casters.wizard.pools.mana.now]).toEqual([{ now: 25, max: 30, burned: 0 }, 9]);
  expect(wren).toEqual(before.wren);
  const corrected = (await lines(SPECTATOR))[last + 1];
  expect(corrected).toMatchObject({
    origin: entry,
    corrected: { note: "the d20 was 8, not 10" },
    rolls: [{ faces: [8] }],
  });

  await play({ type: "rewind", to: last });
  expect((await view()).characters).toEqual(before);
});

test("a wrong amount can be corrected again and again, by any version of its line, and undone", async () => {
  const { play, wren, lines, table } = await withWren();
  const entry = await play(hurt(17));
  await play(cast("Web"));
  const end = await play({ type: "amend", entry, command: hurt(7) });
  expect((await wren()).hp.now).toBe(11);
  await play({ type: "amend", entry: end - 1, strike: true });
  expect((await wren()).hp.now).toBe(18);
  expect(await table.read((head) => particulars(head, THE_DM, entry))).toMatchObject({ command: hurt(7) });
  const last = await play({ type: "amend", entry, command: hurt(3) });
  const story = withoutDoubles(await lines()).filter(({ kind }) => kind === "play");
  expect(story.map(wordsOf)).toEqual(["Wren joins the table.", "Wren takes 3 damage.", expect.stringContaining("Web")]);
  await play({ type: "undo", entry: last });
  expect((await wren()).hp.now).toBe(18);
});

test("striking a casting reprices the later ones", async () => {
  const { play, mana } = await withWren({ level: 10, system: "spell-points" });
  const entry = await play(cast("Web"));
  await play(cast("Web"));
  await play(cast("Web"));
  expect(await mana()).toBe(6);
  await play({ type: "amend", entry, strike: true });
  expect(await mana()).toBe(14);
});

test("a later action that no longer stands is dropped, and the log says why", async () => {
  const { play, mana, lines } = await withWren();
  const full = await mana();
  const entry = await play({ ...cast("Fireball"), type: "activate" });
  await play({ type: "focus", character: "wren" });
  await play({ type: "release", character: "wren" });
  const last = await play(cast("Web"));
  await play({ type: "amend", entry, strike: true });
  expect(await mana()).toBe(full - 9);
  const copies = (await lines(SPECTATOR)).slice(last + 1);
  const notCasting = expect.stringMatching(/^Wren /);
  expect(copies.map(({ dropped }) => dropped)).toEqual(["The DM struck it.", notCasting, notCasting, undefined]);
  expect(wordsOf(copies[2])).toContain("Wren releases Fireball");
});

test("copies keep their author and time, and go on without the permissions, spells and dice setting that they had", async () => {
  const { play, seat, lines, view } = await withWren();
  const ann = await seat("Ann");
  await play({ type: "add-spells", spells: [{ name: "Toll", list: "wizard", level: 1 }] });
  const entry = await play({ type: "adjust", character: "wren", owner: ann.seat });
  await play({ type: "set-options", options: { dice: "physical" } });
  await play({ type: "adjust", character: "wren", addSpells: ["Toll"] });
  const seq = await play(cast("Toll"), ann);
  await play({ type: "set-options", options: { dice: "server" } });
  await play({ type: "remove-spells", spells: [{ name: "Toll", list: "wizard" }] });
  await play({ type: "amend", entry, strike: true });
  const all = await lines();
  expect(all.at(-1)).toMatchObject({ origin: seq, by: ann.seat, at: all[seq - 1].at, dropped: undefined });
  expect((await view()).options.dice).toBe("server");
});

test("an amendment is one update, here, on another server and in history, and nothing lands inside it", async () => {
  const { play, send, view, ports, table } = await withWren();
  const other = await testGame(testPorts(ports.store));
  const entry = await play(hurt(5));
  const last = await play(hurt(1));
  for (const each of [table, other.table]) await each.join("tv", SPECTATOR);
  const amendment = { id: "once", type: "amend", entry, command: hurt(2) };
  const answer = await send(amendment);
  expect(answer.seq).toBe(last + 3);
  expect(await other.send(amendment)).toEqual(answer);
  const updates = ({ sent }) => sent.tv.filter((message) => message.startsWith('["update"'));
  expect(updates(ports)).toHaveLength(1);
  expect(updates(other.ports)).toEqual(updates(ports));

  const page = await table.read((head) => historyPage(head, SPECTATOR, { after: last + 1, limit: 1 }));
  expect([page.view.seq, ...page.updates.map(({ seq }) => seq)]).toEqual([last, last + 3]);
  const [{ steps }] = page.updates;
  const hp = steps.map((_, index) => steps.slice(0, index + 1).reduce(applyPatch, page.view).characters.wren.hp.now);
  expect(hp).toEqual([12, 16, 15]);
  for (const inside of [last + 1, last + 2]) {
    expect(await view(THE_DM, inside)).toMatchObject(refusal("invalid"));
    expect(await send({ type: "rewind", to: inside })).toMatchObject(refusal("invalid"));
  }
});

test("a correction that makes no sense is refused, and nothing is stored", async () => {
  const { play, send, seat, ports } = await withWren();
  const ann = await seat("Ann");
  const undone = await play(hurt(1));
  await play({ type: "undo", entry: undone });
  const entry = await play({ type: "roll", notation: "1d6" });
  const basedOn = entry;
  const head = await play(hurt(1));
  for (const [fields, code, sender] of [
    [{}, "invalid"],
    [{ strike: true, reroll: true }, "invalid"],
    [{ strike: true }, "forbidden", ann],
    [{ strike: true, basedOn }, "stale"],
    [{ strike: true, entry: 1 }, "invalid"],
    [{ strike: true, entry: undone }, "invalid"],
    [{ strike: true, entry: 99 }, "invalid"],
    [{ reroll: true, entry: head }, "invalid"],
    [{ rolls: { "dm/roll": [7] } }, "invalid"],
    [{ rolls: { "dm/rol": [3] } }, "unused-roll"],
    [{ command: { type: "rewind", to: 1 } }, "invalid"],
    [{ command: hurt(0) }, "invalid"],
    [{ command: hurt(1, "nobody") }, "not-found"],
  ]) {
    expect(await send({ type: "amend", entry, ...fields }, sender), JSON.stringify(fields)).toMatchObject(
      refusal(code),
    );
  }
  expect(await send({ type: "rewind", to: 2, basedOn })).toMatchObject(refusal("stale"));
  expect(await ports.store.head("t")).toBe(head);
});

test("rolling again rolls that line's dice and no others", async () => {
  const { play, ports, lines } = await withWren();
  const entry = await play({ type: "roll", notation: "1d20", rolls: { "dm/roll": [3] } });
  await play({ type: "roll", notation: "1d20", rolls: { "dm/roll": [4] } });
  vi.spyOn(ports, "rollDie").mockReturnValue(19);
  await play({ type: "amend", entry, reroll: true });
  expect((await lines()).slice(-2).map(({ total, rolls }) => [total, rolls[0].typed])).toEqual([
    [19, 0],
    [4, 1],
  ]);
});

test("a line can be corrected under a thousand later actions, and not under more", async () => {
  const { play, send } = await withWren();
  const entry = await play(hurt(1));
  for (let count = 0; count <= LIMITS.amendedEntries; count++) await play({ type: "advance", seconds: 1 });
  expect(await send({ type: "amend", entry, strike: true })).toMatchObject(refusal("too-large"));
  expect(await send({ type: "amend", entry: entry + 1, strike: true })).toHaveProperty("seq");
});

test("a dispute waits for the DM, who upholds the line or corrects it", async () => {
  const { play, send, seat, view, lines } = await withWren();
  const ann = await seat("Ann");
  const [first, second] = [await play(hurt(1)), await play(hurt(2))];
  const secret = await play({ type: "roll", notation: "1d6", secret: true });
  const disputing = (entry) => ({ type: "dispute", entry, note: "I ducked." });
  expect(await send(disputing(secret), ann)).toMatchObject(refusal("invalid"));
  const dispute = await play(disputing(first), ann);
  await play(disputing(second), ann);
  expect(await send(disputing(second), ann)).toMatchObject(refusal("invalid"));
  expect(await send({ type: "uphold", dispute }, ann)).toMatchObject(refusal("forbidden"));
  await play({ type: "uphold", dispute });
  await play({ type: "amend", entry: first, command: hurt(3) });
  expect((await view()).disputes).toMatchObject([{ entry: second, by: ann.seat, note: "I ducked." }]);
  const last = await play({ type: "amend", entry: second, strike: true });
  expect((await view()).disputes).toBeUndefined();
  expect(wordsOf((await lines(ann))[last - 3])).toBe(
    "The DM strikes “Wren takes 2 damage.” That settles Ann's dispute.",
  );
});

const chancy = fc.constantFrom(
  { type: "adjust", character: "val", pools: { mana: 12, strain: 1 } },
  { ...cast("Fireball", "val"), push: true },
  { type: "roll", notation: "2d6+1d4" },
);
const move = fc.oneof(movesOf("val"), chancy, movesOf("kit"), advances);
const script = fc.array(move, { minLength: 8, maxLength: 25 });

/** Plays those of the drafts that the rules accept. */
async function played(drafts, rollDie) {
  const game = await testGame();
  if (rollDie) game.ports.rollDie = rollDie;
  for (const id of ["val", "kit"]) await game.play(wizard(id, { hp: 60 }));
  const accepted = [];
  for (const draft of drafts) {
    const answer = await game.send(draft);
    if (!isRefused(answer)) accepted.push({ draft, seq: answer.seq });
  }
  const standing = async () => {
    const { clock, characters } = await game.view();
    const story = (await game.lines()).filter((line) => line.kind === "play" && !line.undone && !line.dropped);
    return { clock, characters, story: story.map(({ prose, rolls, sums }) => ({ prose, rolls, sums })) };
  };
  return { ...game, accepted, standing };
}

test("amending an entry with its own dice changes nothing", async () => {
  let withDice = 0;
  const property = fc.asyncProperty(script, fc.nat(), async (drafts, pick) => {
    const { accepted, standing, play, lines, ports } = await played(drafts);
    fc.pre(accepted.length > 0);
    const before = await standing();
    const { seq, rolls: own = [] } = (await lines())[accepted[pick % accepted.length].seq - 1];
    const rolls = {};
    for (const { who, purpose, faces } of own)
      rolls[`${who}/${purpose}`] = [...(rolls[`${who}/${purpose}`] ?? []), ...faces];
    if (before.story.slice(seq - 2).some((line) => line.rolls)) withDice += 1;
    const rollDie = vi.spyOn(ports, "rollDie");
    await play({ type: "amend", entry: seq, rolls });
    expect(await standing()).toEqual(before);
    expect(rollDie).not.toHaveBeenCalled();
  });
  await fc.assert(property, { seed: 5, numRuns: 40 });
  expect(withDice).toBeGreaterThan(2);
});

test("an amendment equals playing the corrected commands afresh, and so does a second one", async () => {
  let withDrops = 0;
  const deadly = fc.constant(hurt(99, "val"));
  const corrections = fc.array(fc.option(fc.oneof(move, deadly), { nil: undefined }), { minLength: 1, maxLength: 2 });
  const property = fc.asyncProperty(script, fc.nat(), corrections, fc.nat(99), async (drafts, pick, commands, luck) => {
    // Every die of one size shows the same face, so that the two games have the same luck.
    const rollDie = (sides) => (luck % sides) + 1;
    const game = await played(drafts, rollDie);
    fc.pre(game.accepted.length > 0);
    const index = pick % game.accepted.length;
    for (const command of commands) {
      const how = command ? { command } : { strike: true };
      fc.pre(!isRefused(await game.send({ type: "amend", entry: game.accepted[index].seq, ...how })));
    }
    const corrected = game.accepted.flatMap(({ draft }, at) => (at === index ? (commands.at(-1) ?? []) : draft));
    const afresh = await played(corrected, rollDie);
    if (afresh.accepted.length < corrected.length) withDrops += 1;
    expect(await game.standing()).toEqual(await afresh.standing());
  });
  await fc.assert(property, { seed: 6, numRuns: 40 });
  expect(withDrops).toBeGreaterThan(2);
});
