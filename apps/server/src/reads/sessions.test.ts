import { recapMarkdown, sessionsOf } from "@dweomer/rules";
import { expect, test } from "vitest";
import { refusal, STRAINED_VALNISS, wizard } from "../testing/game";
import { SPECTATOR, testGame } from "../testing/table";
import { sessionRecap } from "./history";

const HOUR_MS = 3_600_000;

async function campaign() {
  const game = await testGame();
  return {
    ...game,
    sessions: () => game.table.read((head) => sessionsOf(head.table.room)),
    recap: (number) => game.table.read((head) => sessionRecap(head, SPECTATOR, number)),
    async tapAfter(hours, taps) {
      game.ports.timeMs += hours * HOUR_MS;
      for (let count = 0; count < taps; count++) await game.play({ type: "advance", minutes: 1 });
    },
  };
}

test("play divides after six idle hours, and neither setting up nor a few stray taps is a session", async () => {
  const { tapAfter, sessions } = await campaign();
  await tapAfter(0, 3);
  await tapAfter(48, 12);
  await tapAfter(5.9, 12);
  await tapAfter(72, 3);
  expect(await sessions()).toHaveLength(1);
  await tapAfter(6, 10);
  const [one, two] = await sessions();
  expect([one, two]).toMatchObject([
    { number: 1, first: 1, last: 31 },
    { number: 2, first: 32, last: 41 },
  ]);
  expect([one.beganAt, one.lastPlayedAt, two.beganAt].map((at) => Math.round(at / HOUR_MS))).toEqual([48, 54, 132]);
});

test("secret moves, like whispers, neither begin a session nor prolong one", async () => {
  const { play, ports, tapAfter, sessions } = await campaign();
  await tapAfter(0, 10);
  const [{ lastPlayedAt }] = await sessions();
  for (const hours of [1, 48]) {
    ports.timeMs += hours * HOUR_MS;
    for (let count = 0; count < 10; count++) await play(wizard(`lurker-${hours}-${count}`, { visibility: "hidden" }));
    const entry = await play({ type: "roll", notation: "1d6", secret: true });
    await play({ type: "undo", entry: await play({ type: "amend", entry, reroll: true }) });
    expect(await sessions()).toMatchObject([{ lastPlayedAt }]);
  }
});

test("the DM can begin, end and name a session, and a rewind takes none of that back", async () => {
  const { play, send, sessions, tapAfter } = await campaign();
  await play({ type: "begin-session", name: "The ford" });
  await play({ type: "end-session" });
  expect(await send({ type: "end-session" })).toMatchObject(refusal("wrong-phase"));
  await tapAfter(0, 10);
  await play({ type: "begin-session" });
  await play({ type: "name-session", session: 2, name: "The abbey" });
  await play({ type: "rewind", to: 1 });
  expect(await send({ type: "name-session", session: 4, name: "Never" })).toMatchObject(refusal("not-found"));
  expect(await sessions()).toMatchObject([
    { name: "The ford", ended: true, last: 3 },
    { name: "The abbey", last: 13 },
    { number: 3 },
  ]);
});

test("a recap counts the history that stands, and a correction belongs to the session of its line", async () => {
  const { play, recap } = await campaign();
  await play({ type: "begin-session" });
  await play(STRAINED_VALNISS);
  await play(wizard("kit", { visibility: "open" }));
  const push = { type: "cast", character: "valniss", spell: "Stone to Flesh", push: true };
  const entry = await play({ ...push, rolls: { "valniss/con-check": [8] } });
  await play({ type: "begin-session" });
  await play({ type: "cast", character: "kit", spell: "Fireball" });
  await play({ type: "amend", entry, rolls: { "valniss/con-check": [10], "valniss/system-shock": [34] } });
  expect(await recap(1)).toMatchObject({
    casters: [
      { name: "Valniss", spells: [{ spell: "Stone to Flesh", times: 1 }], spent: { mana: 39, strain: 2, hp: 17 } },
    ],
    closeCalls: [{}],
    corrections: [{ note: "the d20 was 10, not 8" }],
    moments: [{ kind: "burn", label: "Valniss burns 17 hit points" }],
  });
  expect(await recap(2)).toMatchObject({ casters: [{ name: "kit", released: 1 }], corrections: [] });
  expect(await recap(3)).toMatchObject(refusal("not-found"));
});

test("users' text stays text in a recap's Markdown", async () => {
  const { play, recap } = await campaign();
  await play({ type: "begin-session", name: "<b>x</b>\n# y" });
  await play(wizard("kit", { name: "![a](http://b.c) *d*", visibility: "open" }));
  await play({ type: "cast", character: "kit", spell: "Fireball" });
  const markdown = recapMarkdown(await recap(1));
  expect(markdown).toContain(String.raw`# Session 1: \<b\>x\</b\> \# y`);
  expect(markdown).toContain(String.raw`- **\!\[a\](http\://b\.c) \*d\*** cast 1 spell (*Fireball*)`);
});

test("the DM's word begins a new session, however little was played in the first", async () => {
  const { play, sessions, tapAfter } = await campaign();
  await tapAfter(0, 1);
  const first = await play({ type: "begin-session" });
  expect(await sessions()).toMatchObject([{ last: first - 1 }, { number: 2, first }]);
});
