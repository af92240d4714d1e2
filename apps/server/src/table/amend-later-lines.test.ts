import { expect, test, vi } from "vitest";
import { particulars } from "../log/past";
import { sessionRecap } from "../reads/history";
import { refusal, wizard, wordsOf } from "../testing/game";
import { SPECTATOR, THE_DM, testGame } from "../testing/table";

const hurt = (amount, character = "wren") => ({ type: "damage", character, amount });
const roll = (face) => ({ type: "roll", notation: "1d20", rolls: { "dm/roll": [face] } });
const applied = (amount, from) => ({
  type: "apply",
  kind: "damage",
  amount,
  from,
  targets: [{ character: "wren", share: "half" }],
});

async function withWren() {
  const game = await testGame();
  await game.play(wizard("wren", { name: "Wren", hp: 18, visibility: "open" }));
  const hp = async () => (await game.view()).characters.wren.hp.now;
  const standing = async (origin, viewer = SPECTATOR) =>
    (await game.lines(viewer)).findLast((line) => line.origin === origin);
  return { ...game, hp, standing };
}

test("a wound that a correction turns into a death is marked in the preview, on its line and in the recap", async () => {
  const { play, preview, standing, table } = await withWren();
  const [entry, same, blow, after] = [
    await play(hurt(1)),
    await play(hurt(1)),
    await play(hurt(9)),
    await play(hurt(1)),
  ];
  const amendment = { type: "amend", entry, command: hurt(8) };
  expect((await preview(amendment)).later.map(({ fate }) => fate)).toEqual(["kept", "changed", "dropped"]);
  await play(amendment);
  expect(await standing(same)).toMatchObject({ changedFrom: undefined, altered: undefined });
  expect(await standing(after)).toMatchObject({ altered: true, dropped: expect.stringContaining("Wren is dead.") });
  const line = await standing(blow);
  expect([wordsOf(line), wordsOf({ prose: line.changedFrom }), line.altered]).toEqual([
    "Wren takes 9 damage and dies.",
    "Wren takes 9 damage.",
    true,
  ]);
  const { corrections } = await table.read((head) => sessionRecap(head, SPECTATOR, 1));
  expect(corrections.map(({ note }) => note)).toEqual([
    "the DM changed it",
    "it used to read “Wren takes 9 damage.”",
    "it was dropped",
  ]);

  await play({ type: "amend", entry: same, command: hurt(2) });
  expect(await standing(blow)).toMatchObject({ changedFrom: line.changedFrom, altered: undefined });
  await play({ type: "amend", entry, takeBack: true });
  expect(await standing(blow)).toMatchObject({ changedFrom: undefined, altered: true });
});

test("each correction is taken back by itself, whatever has been played or corrected since", async () => {
  const { play, send, hp, standing, lines } = await withWren();
  const [first, second] = [await play(hurt(1)), await play(hurt(2))];
  const takeBack = (entry) => ({ type: "amend", entry, takeBack: true });
  await play({ type: "amend", entry: second, strike: true });
  await play({ type: "amend", entry: second, command: hurt(4) });
  await play({ type: "amend", entry: first, command: hurt(3) });
  await play(hurt(5));
  await play(takeBack(second));
  expect([await hp(), (await standing(second)).corrected]).toMatchObject([10, { how: "strike", notice: second + 1 }]);
  const last = await play(takeBack(second));
  expect([await hp(), (await standing(second)).corrected]).toEqual([8, undefined]);
  expect(wordsOf((await lines())[last - 3])).toBe("The DM takes back the correction of “Wren takes 2 damage.”");
  expect(await send(takeBack(second))).toMatchObject(refusal("invalid"));
  await play(takeBack(first));
  expect(await hp()).toBe(10);
});

test("a die that a correction made needless is kept, for when that correction is taken back", async () => {
  const { play, view, ports } = await withWren();
  const mana = (now) => ({ type: "adjust", character: "wren", pools: { mana: now } });
  const entry = await play(mana(10));
  const rolls = { "wren/int-check": [2], "wren/system-shock": [1] };
  await play({ type: "cast", character: "wren", spell: "Fireball", push: true, rolls });
  const before = (await view()).characters;
  const rollDie = vi.spyOn(ports, "rollDie");
  await play({ type: "amend", entry, command: mana(90) });
  await play({ type: "amend", entry, takeBack: true });
  expect((await view()).characters).toEqual(before);
  expect(rollDie).not.toHaveBeenCalled();
});

test("damage that was applied from a roll follows that roll, until the DM sets it", async () => {
  const { play, send, hp, standing } = await withWren();
  const entry = await play(roll(10));
  const between = await play({ type: "advance", minutes: 1 });
  expect(await send(applied(11, entry))).toMatchObject(refusal("stale"));
  const blow = await play(applied(10, entry));
  await play({ type: "amend", entry, rolls: { "dm/roll": [16] } });
  expect(await hp()).toBe(10);
  await play({ type: "amend", entry, strike: true });
  await play({ type: "amend", entry: between, strike: true });
  expect([await hp(), (await standing(blow)).dropped]).toEqual([18, "The roll that it came from no longer gives it."]);
  await play({ type: "amend", entry, takeBack: true });
  expect(await hp()).toBe(10);
  await play({ type: "amend", entry: blow, command: applied(2, entry) });
  await play({ type: "amend", entry, rolls: { "dm/roll": [20] } });
  expect(await hp()).toBe(17);
});

test("a die that is set twice is still compared with the face that was rolled", async () => {
  const { play, standing } = await withWren();
  const entry = await play(roll(3));
  for (const face of [15, 18]) await play({ type: "amend", entry, rolls: { "dm/roll": [face] } });
  expect((await standing(entry)).corrected.note).toBe("the d20 was 18, not 3");
  await play({ type: "amend", entry, strike: true });
  await play({ type: "amend", entry, command: { type: "roll", notation: "1d20" } });
  expect((await standing(entry)).corrected.note).toBe("the d20 was 18, not 3");
});

test("dice of one line that are rolled for several say whose they are", async () => {
  const { play, table, standing } = await withWren();
  await play(wizard("orc"));
  await play({ type: "start-combat", characters: ["wren", "orc"], foes: ["orc"] });
  const entry = await play({ type: "roll-initiative", rolls: { "party/initiative": [9], "foes/initiative": [2] } });
  const { rolls } = await table.read((head) => particulars(head, THE_DM, entry));
  expect(rolls.map(({ label }) => label)).toEqual(["The party: Initiative", "The enemy: Initiative"]);
  await play({ type: "amend", entry, rolls: { "foes/initiative": [5] } });
  expect((await standing(entry)).corrected.note).toBe("the d10 (The enemy: Initiative) was 5, not 2");
});

test("a dispute over a line that has been undone is closed without upholding it", async () => {
  const { play, seat, lines, view } = await withWren();
  const ann = await seat("Ann");
  const entry = await play(hurt(1));
  const dispute = await play({ type: "dispute", entry, note: "I ducked." }, ann);
  await play({ type: "undo", entry });
  await play({ type: "uphold", dispute });
  const line = (await lines(ann)).at(-1);
  expect([wordsOf(line), line.answers]).toEqual(["The line that Ann disputed has been undone.", [ann.seat]]);
  expect((await view()).disputes).toBeUndefined();
});
