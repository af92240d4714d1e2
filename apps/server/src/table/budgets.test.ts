import { shorten } from "@dweomer/events/shorthand";
import { expect, test, vi } from "vitest";
import { arrivalOf, CASTERS, castOf, MONSTER } from "../../../../bench/src/party";
import { ENTRIES_PER_SNAPSHOT } from "../log/snapshots";
import { THE_DM, testGame } from "../testing/table";

const BYTES_PER_CAST = 500;

test.each(CASTERS)(
  "a cast by $caster.system sends a page at most 500 bytes, even with that spell list open",
  async (member) => {
    const { ports, table, seat, play } = await testGame();
    const player = await seat("Theo");
    await play(arrivalOf(member, player.seat));
    await table.join("dm", THE_DM);
    await table.join("player", player, undefined, [member.character.toLowerCase()]);
    ports.sent = {};

    await play(castOf(member), player);

    for (const client of ["dm", "player"]) {
      expect(ports.sent[client]).toEqual([expect.stringMatching(/^\["update"/)]);
      expect(Buffer.byteLength(shorten(ports.sent[client][0])), client).toBeLessThanOrEqual(BYTES_PER_CAST);
    }
  },
);

/** How many entries each act reads from a log of this length, in which the DM has rewound now and then. */
async function entriesRead(length) {
  const { ports, play } = await testGame();
  for (let seq = await play(MONSTER); seq < length; ) {
    const move = { type: seq % 2 ? "heal" : "damage", character: MONSTER.character, amount: 1 };
    seq = await play(seq % 200 === 20 ? { type: "rewind", to: seq - 5 } : move);
  }
  const reads = vi.spyOn(ports.store, "entries");
  const count = async (act) => {
    reads.mockClear();
    expect((await act())?.refusal).toBeUndefined();
    return (await Promise.all(reads.mock.results.map(({ value }) => value))).flat().length;
  };
  const restarted = await testGame(ports);
  return {
    coldLoad: await count(() => restarted.view()),
    join: await count(() => restarted.table.join("dm", THE_DM)),
    rewindNear: await count(() => restarted.send({ type: "rewind", to: length - 10 })),
    rewindFar: await count(() => restarted.send({ type: "rewind", to: 70 })),
  };
}

test("a cold load, a join and a rewind read as few entries from a long log as from a short one", async () => {
  const short = await entriesRead(390);
  expect(await entriesRead(2_390)).toEqual(short);
  expect(short.join).toBe(0);
  expect(short.coldLoad).toBeGreaterThan(0);
  expect(Math.max(...Object.values(short))).toBeLessThanOrEqual(ENTRIES_PER_SNAPSHOT);
});
