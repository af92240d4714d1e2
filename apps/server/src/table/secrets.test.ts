import { isRefused } from "@dweomer/events";
import fc from "fast-check";
import { expect, test } from "vitest";
import { entryPage, historyPage, sessionRecap, viewAt } from "../reads/history";
import { wizard } from "../testing/game";
import { advances, draftOf, movesOf } from "../testing/moves";
import { SPECTATOR, THE_DM, testGame } from "../testing/table";

const WHOLE = { after: 0, limit: 500 };

/** All that a viewer can ask for about the past and the present. */
function everythingFor(table, viewer) {
  return table.read(async (head) => {
    const views = [];
    for (let seq = 1; seq <= head.table.seq; seq++) views.push(await viewAt(head, viewer, seq));
    const pages = [
      await entryPage(head, viewer, WHOLE),
      await historyPage(head, viewer, WHOLE),
      await sessionRecap(head, viewer, 1),
    ];
    return [...views, ...pages].map((each) => JSON.stringify(each));
  });
}

const alike = (arbitrary) => arbitrary.map((value) => [value, value]);
const apart = (arbitrary) => fc.tuple(arbitrary, arbitrary);
const words = fc.stringMatching(/^[a-z]{1,12}$/);

/** Each step is a pair: what happens in one game, and what happens in the other. */
const step = fc.oneof(
  alike(movesOf("val")),
  alike(advances),
  alike(fc.nat()),
  alike(fc.nat(8).map((entry) => ({ type: "amend", entry, command: { type: "advance", minutes: 5 } }))),
  apart(fc.nat(9).map((n) => ({ type: "roll", notation: `1d${n + 4}`, secret: true }))),
  apart(movesOf("lurker")),
  apart(movesOf("lurker")),
  apart(fc.nat(5).map((n) => ({ type: "damage", character: "rival", amount: n + 1 }))),
  apart(fc.constantFrom("Magic Missile", "Fireball").map((spell) => ({ type: "cast", character: "rival", spell }))),
  apart(words.map((note) => ({ type: "adjust", character: "val", note }))),
  apart(words.map((text) => ({ type: "say", text, to: "dm" }))),
);
const cast = apart(fc.record({ name: words, hp: fc.integer({ min: 400, max: 900 }) }));

async function partyBytes({ name, hp }, script) {
  const { ports, table, send, seat, preview } = await testGame();
  const [player, whisperer] = [await seat("Ann"), await seat("Bo")];
  await table.join("player", player);
  await table.join("spectator", SPECTATOR);
  await send(wizard("val", { owner: player.seat }));
  await send(wizard("rival", { hp, visibility: "masked" }));
  const { seq: floor } = await send(wizard("lurker", { name, hp, visibility: "hidden" }));
  for (const each of script) {
    const head = await ports.store.head("t");
    const draft =
      each.type === "amend" ? { ...each, entry: Math.max(floor + 1, head - each.entry) } : draftOf(each, floor, head);
    const answer = await send(draft, draft.type === "say" ? whisperer : THE_DM);
    // The games must stay of equal length, so a secret move that is refused gives way to one that is not.
    if (isRefused(answer) && JSON.stringify(draft).includes("lurker")) {
      ports.timeMs -= 1;
      await send({ type: "adjust", character: "lurker", note: `${ports.timeMs}` });
    }
  }
  expect(ports.faults).toEqual([]);
  const previews = [await preview({ type: "cast", character: "val", spell: "Fireball" }, player)];
  const asked = [previews, await everythingFor(table, player), await everythingFor(table, SPECTATOR)];
  return { party: [ports.sent, asked], dm: await everythingFor(table, THE_DM) };
}

test("two games of equal length that differ only in secrets send the party the same bytes", async () => {
  await fc.assert(
    fc.asyncProperty(cast, fc.array(step, { minLength: 20, maxLength: 40 }), async (casts, steps) => {
      const play = (side) =>
        partyBytes(
          casts[side],
          steps.map((pair) => pair[side]),
        );
      const [one, other] = [await play(0), await play(1)];
      fc.pre(one.dm.join() !== other.dm.join());
      expect(one.party).toEqual(other.party);
    }),
    { seed: 4, numRuns: 30 },
  );
});

test("a reveal that was rewound is not served again, until it is redone", async () => {
  const { table, send } = await testGame();
  const { seq: hidden } = await send(wizard("lurker", { name: "Acererak", visibility: "hidden" }));
  await send({ type: "adjust", character: "lurker", visibility: "open" });
  const { seq: shown } = await send({ type: "cast", character: "lurker", spell: "Fireball" });
  const served = async () => (await everythingFor(table, SPECTATOR)).join();
  expect(await served()).toContain("Acererak");
  await send({ type: "rewind", to: hidden });
  expect(await served()).not.toMatch(/Acererak|lurker|Fireball/);
  await send({ type: "rewind", to: shown });
  expect(await served()).toContain("Fireball");
});

test("a whisper reaches its two ends and nobody else, live or later", async () => {
  const { ports, table, send, seat } = await testGame();
  const viewers = { ann: await seat("Ann"), bo: await seat("Bo"), cy: await seat("Cy"), dm: THE_DM, tv: SPECTATOR };
  for (const [connection, viewer] of Object.entries(viewers)) await table.join(connection, viewer);
  await send({ type: "say", text: "swordfish", to: viewers.bo.seat }, viewers.ann);
  for (const [name, viewer] of Object.entries(viewers)) {
    const heard = [ports.sent[name], await everythingFor(table, viewer)].map((all) => all.join().includes("swordfish"));
    expect(heard, name).toEqual(Array(2).fill(name === "ann" || name === "bo"));
  }
});

test("a correction shows the party nothing that it could not see the first time", async () => {
  const { table, play, lines } = await testGame();
  await play(wizard("lurker", { name: "Acererak", visibility: "open" }));
  await play(wizard("rival", { visibility: "masked" }));
  const entry = await play({ type: "adjust", character: "lurker", visibility: "hidden" });
  await play({ type: "cast", character: "lurker", spell: "Fireball" });
  await play({ type: "cast", character: "lurker", spell: "Magic Missile" });
  const begun = await play({ type: "activate", character: "rival", spell: "Fireball" });
  await play({ type: "focus", character: "rival" });
  const roll = await play({ type: "roll", notation: "1d777", secret: true });
  await play({ type: "amend", entry: roll, command: { type: "roll", notation: "1d777" } });
  await play({ type: "amend", entry: begun, strike: true });
  await play({ type: "amend", entry, strike: true });

  const told = (await lines(SPECTATOR)).filter(({ origin }) => origin);
  expect(JSON.stringify(told)).not.toMatch(/Acererak|lurker|Fireball|Missile|777|mana/);
  expect(told.at(-1)).toMatchObject({ dropped: "It can no longer be done.", characters: ["rival"] });
  const { updates } = await table.read((head) => historyPage(head, SPECTATOR, WHOLE));
  expect(JSON.stringify(updates.at(-1).steps)).not.toMatch(/Acererak|lurker/);
  expect((await table.read((head) => sessionRecap(head, SPECTATOR, 1))).casters).toEqual([]);
});

test("a dropped line is withdrawn with the reveal that showed it", async () => {
  const { table, play } = await testGame();
  await play(wizard("lurker", { name: "Acererak", visibility: "hidden" }));
  const reveal = await play({ type: "adjust", character: "lurker", visibility: "open" });
  const entry = await play({ type: "cast", character: "lurker", spell: "Fireball" });
  await play({ type: "amend", entry, strike: true });
  expect((await everythingFor(table, SPECTATOR)).at(-1)).toContain("Acererak");
  await play({ type: "amend", entry: reveal, strike: true });
  expect((await everythingFor(table, SPECTATOR)).join()).not.toMatch(/Acererak|lurker|Fireball/);
});

test.each([
  ["undone", (entry) => ({ type: "undo", entry: entry + 1 }), /Acererak|lurker|Fireball/],
  ["struck", (entry) => ({ type: "amend", entry, strike: true }), /Acererak|lurker|Fireball/],
  [
    "hidden",
    (entry, added) => ({ type: "amend", entry, command: { ...added, visibility: "hidden" } }),
    /Acererak|lurker/,
  ],
  [
    "masked",
    (entry, added) => ({ type: "amend", entry, command: { ...added, visibility: "masked" } }),
    /Fireball|mana"/,
  ],
])("a character who was added in the open and then %s is not served again", async (how, mend, secrets) => {
  const { table, play } = await testGame();
  const added = wizard("lurker", { name: "Acererak", visibility: "open" });
  const entry = await play(added);
  await play({ type: "cast", character: "lurker", spell: "Fireball" });
  await play(mend(entry, added));
  if (how === "undone") await play({ type: "undo", entry });
  expect((await everythingFor(table, SPECTATOR)).join()).not.toMatch(secrets);
});

test("correcting a new character's numbers leaves its old lines to be read", async () => {
  const { play, lines } = await testGame();
  const entry = await play(wizard("wren", { visibility: "open" }));
  await play({ type: "amend", entry, command: wizard("wren", { visibility: "open", hp: 9 }) });
  expect((await lines(SPECTATOR))[entry - 1]).toMatchObject({ kind: "play", undone: true });
});

test("an open roll that is corrected to a secret one is not served again, until that is taken back", async () => {
  const { table, play } = await testGame();
  const roll = { type: "roll", notation: "1d20", label: "Ambush" };
  const entry = await play(roll);
  await play({ type: "amend", entry, reroll: true });
  await play({ type: "amend", entry, command: { ...roll, secret: true } });
  expect((await everythingFor(table, SPECTATOR)).join()).not.toContain("Ambush");
  await play({ type: "amend", entry, takeBack: true });
  expect((await everythingFor(table, SPECTATOR)).at(-1)).toContain("Ambush");
});

test.each(["lend", "hand-over"])("the DM must insist before %s shows a hidden character", async (type) => {
  const { play, send, seat, view } = await testGame();
  const draft = { type, character: "lurker", to: (await seat("Ann")).seat };
  await play(wizard("lurker", { visibility: "hidden" }));
  expect(await send(draft)).toMatchObject({ refusal: { forceable: true } });
  await play({ ...draft, force: true });
  expect((await view(SPECTATOR)).characters.lurker.visibility).toBe("open");
});
