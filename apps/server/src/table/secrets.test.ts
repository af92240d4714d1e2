import { isRefused } from "@dweomer/events";
import { recapMarkdown } from "@dweomer/rules";
import fc from "fast-check";
import { expect, test } from "vitest";
import { entryPage, historyPage, sessionRecap, viewAt } from "../reads/history";
import { wizard, wordsOf } from "../testing/game";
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
      recapMarkdown(await sessionRecap(head, viewer, 1)),
      await sessionRecap(head, viewer, 1),
    ];
    return [...views, ...pages].map((each) => JSON.stringify(each));
  });
}

const alike = (arbitrary) => arbitrary.map((value) => [value, value]);
const apart = (arbitrary) => fc.tuple(arbitrary, arbitrary);
const words = fc.stringMatching(/^[a-z]{1,12}$/);

/** Each of these is one entry that the party is not shown. */
const secret = fc.oneof(
  fc.nat(9).map((n) => ({ type: "roll", notation: `1d${n + 4}`, secret: true })),
  movesOf("lurker"),
  words.map((note) => ({ type: "adjust", character: "val", note })),
  words.map((text) => ({ type: "say", text, to: "dm" })),
  words.map((name) => ({ type: "save-encounter", encounter: "next", name, foes: [{ name, hp: "HD 2" }] })),
  fc.constant({ type: "undo", of: "a secret" }),
);

/** Each step is a pair: what happens in one game, and what happens in the other. */
const step = fc.oneof(
  { weight: 2, arbitrary: alike(movesOf("val").map((draft) => ({ ...draft, byPlayer: true }))) },
  alike(advances),
  alike(fc.nat()),
  alike(fc.nat(4).map((back) => ({ type: "amend", back, command: { type: "advance", minutes: 5 } }))),
  alike(fc.constant({ type: "undo", of: "what was seen" })),
  { weight: 2, arbitrary: alike(fc.constant({ type: "undo", back: 0, byPlayer: true })) },
  { weight: 6, arbitrary: apart(secret).map((pair) => pair.map((draft) => ({ ...draft, isSecret: true }))) },
  apart(fc.nat(5).map((n) => ({ type: "damage", character: "rival", amount: n + 1 }))),
  apart(fc.constantFrom("Magic Missile", "Fireball").map((spell) => ({ type: "cast", character: "rival", spell }))),
);
const cast = apart(fc.record({ name: words, hp: fc.integer({ min: 400, max: 900 }) }));

/** What a player might try, to learn what the last few entries were. */
function probesOf(head) {
  return [
    ...[0, 1, 2].map((back) => ({ type: "undo", entry: head - back })),
    { type: "dispute", entry: head, note: "What was that?" },
    { type: "damage", character: "val", amount: 1, basedOn: head - 1 },
    { type: "cast", character: "val", spell: "Fireball", target: "lurker" },
  ];
}

async function partyBytes({ name, hp }, script) {
  const { ports, table, send, seat, preview, lines } = await testGame();
  const [player, whisperer] = [await seat("Ann"), await seat("Bo")];
  await table.join("player", player);
  await table.join("spectator", SPECTATOR);
  await send(wizard("val", { owner: player.seat }));
  await send(wizard("rival", { hp, visibility: "masked" }));
  const { seq: floor } = await send(wizard("lurker", { name, hp, visibility: "hidden" }));
  const answers = [];
  for (const each of script) {
    const seen = await lines(SPECTATOR);
    const head = seen.length;
    const { byPlayer, isSecret, back, of, ...draft } = draftOf(each, floor, head);
    if (back !== undefined)
      draft.entry = seen.filter(({ kind, undone }) => kind === "play" && !undone).at(-1 - back)?.seq;
    const endsInSecret = seen.at(-1).kind === "secret" && !seen.some(({ batch }) => batch?.last === head);
    if (of) draft.entry = (of === "a secret" ? endsInSecret : seen.at(-1).kind !== "secret") ? head : undefined;
    if ("entry" in draft && !(draft.entry > floor)) draft.entry = 1;
    const answer = await send(draft, byPlayer ? player : draft.type === "say" ? whisperer : THE_DM);
    if (byPlayer) answers.push(answer);
    // The games must stay of equal length, so a secret move that is refused gives way to one that is not.
    if (isSecret && isRefused(answer)) {
      ports.timeMs -= 1;
      await send({ type: "adjust", character: "lurker", note: `${ports.timeMs}` });
    }
    if (isSecret) for (const probe of probesOf(head + 1)) answers.push(await preview(probe, player));
  }
  expect(ports.faults).toEqual([]);
  const asked = [answers, await everythingFor(table, player)];
  return { party: [ports.sent, asked], dm: await lines() };
}

test("two games of equal length that differ only in secrets send the party the same bytes", async () => {
  const reached = new Set();
  await fc.assert(
    fc.asyncProperty(cast, fc.array(step, { minLength: 20, maxLength: 40 }), async (casts, steps) => {
      const play = (side) =>
        partyBytes(
          casts[side],
          steps.map((pair) => pair[side]),
        );
      const [one, other] = [await play(0), await play(1)];
      fc.pre(JSON.stringify(one.dm) !== JSON.stringify(other.dm));
      for (const { batch, kind, unseen } of one.dm) {
        if (kind === "rewind" && (batch?.undo || unseen))
          reached.add(unseen ? "a secret undo" : "an undo past a secret");
      }
      expect(one.party).toEqual(other.party);
    }),
    { seed: 4, numRuns: 8, endOnFailure: true },
  );
  expect(reached.size).toBe(2);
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

test.each(["hidden", "masked"])(
  "taking back a correction to %s shows the party what Undo would",
  async (visibility) => {
    const stories = [];
    for (const takeBack of [false, true]) {
      const { play, lines } = await testGame();
      const added = wizard("lurker", { visibility: "open" });
      const entry = await play(added);
      await play({ type: "cast", character: "lurker", spell: "Fireball" });
      await play({ type: "adjust", character: "lurker", pools: { mana: 40 } });
      await play({ type: "adjust", character: "lurker", note: "A traitor" });
      const last = await play({ type: "amend", entry, command: { ...added, visibility } });
      await play(takeBack ? { type: "amend", entry, takeBack } : { type: "undo", entry: last });
      stories.push((await lines(SPECTATOR)).filter(({ kind, undone }) => kind === "play" && !undone).map(wordsOf));
    }
    expect(stories[0]).toHaveLength(3);
    expect(stories[1]).toEqual(stories[0]);
  },
);

test("taking it back does not show what was played or corrected while the character was hidden", async () => {
  const { play, lines } = await testGame();
  const added = wizard("lurker", { visibility: "open" });
  const hurt = (amount) => ({ type: "damage", character: "lurker", amount });
  const [entry, , second] = [await play(added), await play(hurt(1)), await play(hurt(2))];
  const wounds = async () =>
    (await lines(SPECTATOR))
      .filter(({ kind, undone }) => kind === "play" && !undone)
      .flatMap((line) => wordsOf(line).match(/\d+/) ?? []);
  await play({ type: "amend", entry, command: { ...added, visibility: "hidden" } });
  await play(hurt(3));
  await play({ type: "amend", entry: second, command: hurt(4) });
  await play({ type: "amend", entry, takeBack: true });
  expect(await wounds()).toEqual(["1"]);
  await play({ type: "amend", entry: second, takeBack: true });
  expect(await wounds()).toEqual(["1", "2"]);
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
