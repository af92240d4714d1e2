import { withoutDoubles } from "@dweomer/events";
import { expect, test } from "vitest";
import { refusal, wizard, wordsOf } from "../testing/game";
import { SPECTATOR, testGame } from "../testing/table";

const hurt = (amount, character = "wren") => ({ type: "damage", character, amount });
const undo = (entry) => ({ type: "undo", entry });
const SECRET_ROLL = { type: "roll", notation: "1d20", label: "Ambush", secret: true };

async function withWren() {
  const game = await testGame();
  const ann = await game.seat("Ann");
  await game.play(wizard("wren", { name: "Wren", hp: 18, owner: ann.seat }));
  await game.play(wizard("lurker", { hp: 50, visibility: "hidden" }));
  const hp = async (id = "wren") => (await game.view()).characters[id].hp.now;
  const told = async (seq, viewer = SPECTATOR) => wordsOf((await game.lines(viewer))[seq - 1]);
  return { ...game, ann, hp, told };
}

test("undo keeps going back, redo comes forward again, and each says what it was", async () => {
  const { play, send, hp, told } = await withWren();
  const [first, second] = [await play(hurt(1)), await play(hurt(2))];
  expect(await send(undo(first))).toMatchObject(refusal("stale"));
  const undone = [await play(undo(second)), await play(undo(first))];
  expect([await hp(), await told(undone[1])]).toEqual([18, "The DM undoes “Wren takes 1 damage.”"]);
  expect(await send(undo(undone[0]))).toMatchObject(refusal("stale"));
  await play(undo(undone[1]));
  const redone = await play(undo(undone[0]));
  expect([await hp(), await told(redone)]).toEqual([15, "The DM redoes “Wren takes 2 damage.”"]);
});

test("a strike and a correction of the same line are undone in turn", async () => {
  const { play, hp, told } = await withWren();
  const entry = await play(hurt(5));
  const struck = await play({ type: "amend", entry, strike: true });
  await play(undo(await play({ type: "amend", entry, command: hurt(2) })));
  expect([await hp(), await told(entry + 1)]).toEqual([18, "The DM strikes “Wren takes 5 damage.”"]);
  const last = await play(undo(struck));
  expect([await hp(), await told(last)]).toEqual([13, "The DM brings back “Wren takes 5 damage.”"]);
});

test("undoing the taking back of a correction says that the correction is back", async () => {
  const { play, hp, told } = await withWren();
  const entry = await play(hurt(5));
  await play({ type: "amend", entry, command: hurt(2) });
  const undone = await play(undo(await play({ type: "amend", entry, takeBack: true })));
  expect([await hp(), await told(undone)]).toEqual([16, "The DM redoes the correction of “Wren takes 5 damage.”"]);
  expect(await told(await play(undo(undone)))).toBe("The DM takes back the correction of “Wren takes 5 damage.”");
});

test("an undone line is shown as it last stood, and not as a correction that was undone had it", async () => {
  const { play, lines } = await withWren();
  const entry = await play(hurt(5));
  await play(undo(await play({ type: "amend", entry, command: hurt(2) })));
  await play({ type: "rewind", to: entry - 1 });
  expect(withoutDoubles(await lines()).filter(({ undone }) => undone)).toMatchObject([{ seq: entry }]);
});

test("a rewind's preview names a correction that it would bring back", async () => {
  const { play, preview } = await withWren();
  const entry = await play(hurt(5));
  await play({ type: "amend", entry, command: hurt(2) });
  const to = await play(hurt(1));
  await play({ type: "rewind", to: entry });
  const { restored } = await preview({ type: "rewind", to });
  expect(restored.lines.map(wordsOf)).toContain("The DM corrects “Wren takes 5 damage.”");
});

test("a player undoes their move past the DM's secret ones, which stand and can still be undone", async () => {
  const { play, ann, hp, lines } = await withWren();
  const entry = await play(hurt(5), ann);
  const roll = await play(SECRET_ROLL);
  await play(hurt(7, "lurker"));
  const last = await play(undo(entry), ann);
  expect([await hp(), await hp("lurker")]).toEqual([18, 43]);
  const all = await lines();
  expect(all.at(-2)).toMatchObject({ origin: roll, undone: false, total: all[roll - 1].total });
  await play(undo(last));
  expect([await hp(), await hp("lurker")]).toEqual([18, 50]);
});

test("undoing, redoing or correcting a secret move is as secret as the move", async () => {
  const { play, send, ann, ports, table } = await withWren();
  await table.join("tv", SPECTATOR);
  const entry = await play(SECRET_ROLL);
  await play(undo(await play(undo(entry))));
  await play({ type: "amend", entry, reroll: true });
  const updates = ports.sent.tv.map(JSON.parse).flatMap(([name, update]) => (name === "update" ? update : []));
  expect(updates).toHaveLength(4);
  for (const { seq, lines, ...rest } of updates) {
    expect(rest).toEqual({ patch: { seq } });
    for (const line of lines) expect(line.kind).toBe("secret");
  }
  expect(await send({ ...hurt(1), basedOn: entry }, ann)).toHaveProperty("seq");
});

test.each(["Drain Mana", "Leech Mana"])("undoing %s does not tell what its masked target is", async (spell) => {
  const answers = [];
  for (const system of ["spell-points", "mana-strain"]) {
    const { play, send, seat, preview } = await testGame();
    const ann = await seat("Ann");
    const casters = [{ class: "wizard", level: 12, system: "spell-points", spells: [spell] }];
    await play(wizard("orla", { owner: ann.seat, casters }));
    await play(wizard("lich", { casters: [{ class: "wizard", level: 12, system, pools: { mana: 0 } }] }));
    const entry = await play({ type: "cast", character: "orla", spell, target: "lich" }, ann);
    answers.push([await preview(undo(entry), ann), await send(undo(entry), ann)]);
  }
  expect(answers[0]).toEqual(answers[1]);
});
