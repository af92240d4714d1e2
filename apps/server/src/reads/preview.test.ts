import { isRefused, isUnsure } from "@dweomer/events";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { STRAINED_VALNISS, wizard, wordsOf } from "../testing/game";
import { advances, movesOf } from "../testing/moves";
import { testGame } from "../testing/table";

const PUSH = { type: "cast", character: "valniss", spell: "Stone to Flesh", push: true };

test("a correction's preview shows all that a missing die does not decide, and rolls nothing", async () => {
  const { play, preview, ports } = await testGame();
  await play(STRAINED_VALNISS);
  await play(wizard("kit"));
  await play(wizard("idle"));
  const entry = await play({ ...PUSH, rolls: { "valniss/con-check": [8] } });
  await play({ type: "cast", character: "kit", spell: "Fireball" });
  await play({ type: "cast", character: "valniss", spell: "Magic Missile" });
  const basedOn = await play({ type: "sleep", characters: ["valniss"] });
  const rollDie = vi.spyOn(ports, "rollDie");

  const shown = await preview({ type: "amend", entry, rolls: { "valniss/con-check": [10] } });
  expect(shown).toMatchObject({ basedOn, view: undefined });
  expect(Object.keys(shown.characters)).toEqual(["valniss"]);
  const { valniss } = shown.characters;
  expect([valniss.before.hp.now, valniss.after.hp]).toEqual([30, { now: 13, max: 30, burned: 17 }]);
  expect([isUnsure(valniss, "hp"), isUnsure(valniss, "activity")]).toEqual([false, true]);
  expect(wordsOf(shown.line)).toBe("Valniss releases Stone to Flesh, spending 39 mana, 2 strain and 17 hit points.");
  expect(shown.line).toMatchObject({ partial: true, rolls: [{ purpose: "con-check", faces: [10] }] });
  expect(shown.line.sums).toContainEqual(expect.objectContaining({ of: "hp", text: "30 − 17 = 13" }));
  expect(shown.unrolled[0]).toMatchObject({ key: "valniss/system-shock", sides: 100 });
  expect(shown.later.map(({ fate }) => fate)).toEqual(["kept", "dropped", "unsure"]);
  expect(rollDie).not.toHaveBeenCalled();
  expect(await ports.store.head("t")).toBe(basedOn);
});

test("a rewind's preview shows each character before and after, and whose actions go", async () => {
  const { play, preview } = await testGame();
  const to = await play(STRAINED_VALNISS);
  await play({ type: "damage", character: "valniss", amount: 4 });
  expect(await preview({ type: "rewind", to })).toMatchObject({
    characters: { valniss: { before: { hp: { now: 26 } }, after: { hp: { now: 30 } }, unsure: [] } },
    struck: { lines: [{ seq: to + 1, by: "dm" }] },
  });
});

test("a camp's preview shows each recovery that depends on no roll", async () => {
  const { play, preview } = await testGame();
  await play(STRAINED_VALNISS);
  const shown = await preview({ type: "camp", characters: ["valniss"] });
  expect(shown.characters.valniss.after.casters.wizard.pools.mana.now).toBeGreaterThan(39);
  expect(wordsOf(shown.line)).toMatch(/8 hours pass.*Valniss .*regains 176 mana/);
});

test("one caster's roll in a downtime leaves the others' recovery, and their part of the line, certain", async () => {
  const { play, preview } = await testGame();
  await play(STRAINED_VALNISS);
  await play(wizard("kit", { abilities: { int: 14 } }));
  const plans = [
    { character: "valniss", queue: [] },
    { character: "kit", queue: [{ plan: "study", kind: "learn", spell: "Web" }] },
  ];
  const { characters, line, view, clock } = await preview({ type: "downtime", days: 20, plans });
  expect([view, line.partial, clock > 0]).toEqual([undefined, true, true]);
  expect(characters.valniss).toMatchObject({
    unsure: [],
    after: { casters: { wizard: { pools: { mana: { now: 215 } } } } },
  });
  expect(isUnsure(characters.kit, "casters", "wizard", "spells", "Web")).toBe(true);
  expect(wordsOf(line)).toMatch(/Valniss .*176 mana/);
  expect(wordsOf(line)).not.toMatch(/learns|fails to learn/);
});

test("a tray roll's preview holds no face and no total", async () => {
  const { preview } = await testGame();
  const { line, unrolled } = await preview({ type: "roll", notation: "1d3" });
  expect(line).toMatchObject({ partial: true, prose: [], rolls: [], total: undefined });
  expect(unrolled).toMatchObject([{ key: "dm/roll", sides: 3 }]);
});

function withoutPart(value, [key, ...rest]) {
  return key === undefined || !value ? undefined : { ...value, [key]: withoutPart(value[key], rest) };
}

test("whatever a preview gives as certain comes true, however the dice then fall", async () => {
  let unsureRuns = 0;
  const move = fc.oneof(movesOf("valniss"), fc.constant(PUSH), advances);
  const drafts = fc.array(move, { minLength: 3, maxLength: 8 });
  const property = fc.asyncProperty(drafts, move, fc.boolean(), fc.nat(999), async (before, last, amends, luck) => {
    const { play, send, preview, view, ports } = await testGame();
    await play(STRAINED_VALNISS);
    const entry = await play({ type: "advance", minutes: 1 });
    for (const draft of before) await send(draft);
    const draft = amends ? { type: "amend", entry, command: last } : last;
    const shown = await preview(draft);
    fc.pre(!isRefused(shown));
    const now = (await view()).characters.valniss;
    ports.timeMs += luck;
    await play(draft);
    const { after, unsure } = shown.characters.valniss ?? { after: now, unsure: [] };
    if (unsure.length > 0) unsureRuns += 1;
    expect(unsure.reduce(withoutPart, (await view()).characters.valniss)).toEqual(unsure.reduce(withoutPart, after));
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
  expect(unsureRuns).toBeGreaterThan(2);
});
