import { LIMITS } from "@dweomer/events";
import { expect, test, vi } from "vitest";
import { runHere } from "../jobs/jobs";
import { balance } from "../jobs/playtests";
import { createScheduler } from "../jobs/scheduler";
import { refusal, wizard } from "../testing/game";
import { testServer } from "../testing/server";
import { THE_DM, testGame } from "../testing/table";

const SLOTS = { system: "slots", class: "wizard", abilities: { int: 15 }, levels: [5] };
/** It rolls dice, and takes many slices. */
const LONG = { system: "spirit", class: "wizard", levels: [9, 10], runs: 2_000, seed: 1 };

function post({ url, table }, path, body, accept) {
  const headers = { authorization: `Bearer ${table.keys.dm}`, "content-type": "application/json", accept };
  return fetch(`${url}/api/tables/${table.id}/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
}

test("any reader can ask for a system's balance, and nothing is stored", async () => {
  const { table } = await testServer();
  const { seq } = await table.view();
  expect(await table.ask("balance", table.keys.watch, { ...SLOTS, runs: 1_000 })).toMatchObject({
    levels: [{ level: 5, runs: 1_000, spellLevels: { mean: 11, least: 11, most: 11 } }],
  });
  expect((await table.view()).seq).toBe(seq);
  expect(await table.ask("balance", "no key", SLOTS)).toMatchObject(refusal("forbidden"));
});

test("a question that cannot be played is refused with its own status, even as NDJSON", async () => {
  const server = await testServer();
  const faults = [
    { system: "slot" },
    { system: 7 },
    { class: "thief" },
    { levels: [] },
    { runs: LIMITS.playtestRuns + 1 },
  ];
  for (const fault of faults) {
    const response = await post(server, "balance", { ...SLOTS, ...fault }, "application/x-ndjson");
    expect([response.status, await response.json()]).toMatchObject([400, refusal("invalid")]);
  }
});

test("as NDJSON, rough figures come first, and the last line is the plain answer", async () => {
  const server = await testServer();
  const question = { ...LONG, runs: 60 };
  const text = await (await post(server, "balance", question, "application/x-ndjson")).text();
  const lines = text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines[0].done).toBeLessThan(1);
  expect(lines[0].result.levels).toHaveLength(2);
  expect(lines.at(-1)).toEqual({ done: 1, result: await server.table.ask("balance", undefined, question) });
});

test("a what-if reads the corrected session from the store, for the character's seat and for no other", async () => {
  const { table } = await testServer();
  const [ann, bob] = [await table.takeSeat("Ann"), await table.takeSeat("Bob")];
  await table.send(wizard("val"), ann.key);
  const character = `${ann.seat}:val`;
  const cast = (spell) => ({ type: "cast", character, spell });
  const { seq } = await table.send(cast("Fireball"), ann.key);
  await table.send(cast("Fireball"), ann.key);
  await table.send({ type: "begin-session" });
  await table.send(cast("Fireball"), ann.key);
  await table.send({ type: "amend", entry: seq, command: cast("Magic Missile") });

  const ask = (key, more) => table.ask("what-if", key, { character, system: "slots", ...more });
  const spells = async (more) => (await ask(ann.key, more)).attempts.map(({ spell }) => spell);
  expect(await spells({ session: 1 })).toEqual(["Magic Missile", "Fireball"]);
  expect(await spells()).toEqual(["Fireball"]);
  expect(await ask(undefined, { system: "mana-strain" })).toMatchObject({
    recorded: true,
    imagined: { released: { mean: 1 } },
  });
  expect(await ask(ann.key, { session: 3 })).toMatchObject(refusal("not-found"));
  for (const key of [bob.key, table.keys.watch]) expect(await ask(key)).toMatchObject(refusal("forbidden"));
});

async function scheduled(runJob) {
  const { table } = await testGame();
  const scheduler = createScheduler(runJob);
  const head = await table.read((each) => each);
  const start = (isGone = () => false, viewer = THE_DM) => balance(scheduler.playtest(head, { viewer, isGone }), LONG);
  return { scheduler, head, start };
}

test("no slice is played once whoever asked has hung up", async () => {
  const runJob = vi.fn(runHere);
  let gone = false;
  const reports = (await scheduled(runJob)).start(() => gone);
  expect((await reports.next()).value.done).toBeLessThan(1);
  gone = true;
  expect((await reports.next()).value).toMatchObject(refusal("unavailable"));
  expect(runJob).toHaveBeenCalledOnce();
});

test("a table's playtests wait for one another, up to a limit, and its other reads wait for none", async () => {
  const { scheduler, head, start } = await scheduled((name, ...rest) =>
    name === "playDays" ? new Promise(() => {}) : runHere(name, ...rest),
  );
  const spectator = { role: "spectator" };
  const firsts = Array.from({ length: LIMITS.playtestsAtOnce + 2 }, () => start(undefined, spectator).next());
  expect((await Promise.race(firsts)).value).toMatchObject(refusal("too-fast"));
  const asker = { viewer: spectator, isGone: () => false };
  expect(await scheduler.read("entries", head, asker, { after: 0, limit: 1 })).toBeInstanceOf(Uint8Array);
});
