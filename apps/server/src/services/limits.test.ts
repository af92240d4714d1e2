import { commandSchema, LIMITS } from "@dweomer/events";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { refusal, wizard } from "../testing/game";
import { testServer } from "../testing/server";
import { connect } from "../testing/socket";
import { THE_DM, testGame } from "../testing/table";
import { createSubmit } from "./commands";

const submitTo = (table, perSecond = 0) => createSubmit({ table: () => table }, perSecond);

test.each([
  ["an amount", /1,?000,?000/, (past) => ({ type: "damage", character: "val", amount: LIMITS.amount + past })],
  ["a name", /80/, (past) => wizard("orla", { name: "a".repeat(LIMITS.nameLength + past) })],
  ["chat", /2,?000/, (past) => ({ type: "say", text: "a".repeat(LIMITS.chatLength + past) })],
  ["dice", /100/, (past) => ({ type: "roll", notation: `${LIMITS.dicePerRoll + past}d6` })],
  ["sides", /1,?000/, (past) => ({ type: "roll", notation: `1d${LIMITS.dieSides + past}` })],
  ["an advance", /525,?600|year/, (past) => ({ type: "advance", minutes: LIMITS.advanceMinutes + past })],
])("%s can reach its limit, and one more is refused with the figure", async (_, figure, draft) => {
  const { table, play } = await testGame();
  await play(wizard("val"));
  const send = (past) => submitTo(table)("t", THE_DM, { id: "edge", ...draft(past) });
  expect((await send(1)).refusal.message).toMatch(figure);
  expect(await send(0)).toMatchObject({ seq: 3 });
});

test("a table has 200 characters in play, not counting the retired", async () => {
  const { send, play } = await testGame();
  const extra = (count) => ({ type: "add-character", character: `extra${count}`, name: "Extra", hp: 1 });
  for (let count = 0; count < LIMITS.characters; count++) await play(extra(count));
  expect((await send(extra(200))).refusal.message).toContain("200");
  await play({ type: "retire", character: "extra0" });
  await play(extra(200));
  expect(await send({ type: "recall", retired: "extra0" })).toMatchObject(refusal("too-large"));
});

test("a seat's commands for a day run out, nobody else's do, and they are back the next day", async () => {
  vi.useFakeTimers();
  onTestFinished(vi.useRealTimers);
  const submit = submitTo({ command: async () => "passed on" }, Number.MAX_SAFE_INTEGER);
  const say = (sender) => submit("t", sender, { id: "1", type: "say", text: "Again" });
  for (let count = 1; count < LIMITS.commandsPerDay; count++) await say(THE_DM);
  expect(await say(THE_DM)).toBe("passed on");
  expect((await say(THE_DM)).refusal).toEqual({
    code: "too-fast",
    message: expect.stringContaining("10,000 commands a day"),
  });
  expect(await say({ role: "player", seat: "ann" })).toBe("passed on");
  vi.advanceTimersByTime(24 * 60 * 60_000 + 1);
  expect(await say(THE_DM)).toBe("passed on");
});

test("a day in which a million points of mana would return is refused, and a minute of it is not", async () => {
  const { send, play, preview } = await testGame();
  const caster = { class: "wizard", level: 5, system: "blanks", maxima: { mana: LIMITS.amount }, pools: { mana: 0 } };
  await play(wizard("val", { casters: [caster] }));
  expect(await preview({ type: "advance", minutes: 1_440 })).toMatchObject(refusal("too-large"));
  expect(await send({ type: "advance", minutes: 1_440 })).toMatchObject(refusal("too-large"));
  expect(await send({ type: "advance", minutes: 1 })).toMatchObject({ seq: 3 });
});

test("malformed input is refused on every route and on the socket, and is nobody's fault", async () => {
  const server = await testServer();
  const { table, url, hostKey, logLines } = server;
  await table.send(wizard("val"));
  const client = connect(server, table.keys.dm);
  await client.next("view");
  const junk = fc.oneof(
    fc.constantFrom("val", "__proto__", "constructor", "toString", "\ud800", "\0", 1, -1, 1e308),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const command = fc
    .constantFrom(...commandSchema.options)
    .chain(({ shape: { id, type, ...fields } }) =>
      fc
        .tuple(fc.uuid(), fc.dictionary(fc.constantFrom(...Object.keys(fields)), junk, { maxKeys: 3 }))
        .map(([id, given]) => ({ id, type: type.value, ...given })),
    );
  for (const input of fc.sample(fc.oneof(junk, command, command), { seed: 1, numRuns: 300 })) {
    const answer = await client.socket.emitWithAck("command", input);
    expect(answer.seq ?? answer.refusal.code, JSON.stringify(input)).not.toBe("unavailable");
  }
  for (const name of ["command", "sync", "view"]) client.socket.emit(name, Buffer.from("junk"), 7);

  const posts =
    "commands preview forecast seats claims claims/answer keys/renew fresh-log delete spells/read spell-lists/preview spell-lists/import spell-lists/remove";
  const gets =
    "view?at=X entries?after=X history?limit=X search?before=X entries/X sheets/X characters/X/file sessions/X/recap sessions/X/recap.md";
  const base = `${url}/api/tables/${table.id}`;
  const bodies = [
    "",
    "{",
    "null",
    "[]",
    '"text"',
    '{"__proto__":{}}',
    '{"name":7}',
    "[".repeat(20_000) + "]".repeat(20_000),
  ];
  const asks = [
    ...posts
      .split(" ")
      .flatMap((path) =>
        bodies.map((body) => [`${base}/${path}`, path === "seats" ? table.keys.invite : table.keys.dm, body]),
      ),
    ...["", "/import"].flatMap((path) => bodies.map((body) => [`${url}/api/tables${path}`, hostKey, body])),
    ...gets
      .split(" ")
      .flatMap((path) =>
        ["-1", "1e99", "%00", "__proto__", "constructor", "%E0%A4%A"].map((text) => [
          `${base}/${path.replace("X", text)}`,
          table.keys.dm,
        ]),
      ),
  ];
  for (const [address, key, body] of asks) {
    const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
    const response = await fetch(address, { method: body === undefined ? "GET" : "POST", headers, body });
    expect(await response.json(), address).toMatchObject({
      refusal: { code: expect.not.stringContaining("unavailable") },
    });
  }
  expect(logLines).toEqual([]);
  expect(await client.socket.emitWithAck("command", { id: "on", type: "say", text: "Still here" })).toHaveProperty(
    "seq",
  );
});
