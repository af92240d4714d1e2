import { expect, test, vi } from "vitest";
import { refusal } from "../testing/game";
import { testServer } from "../testing/server";
import { connect } from "../testing/socket";

const say = (id) => ({ id, type: "say", text: "Hello" });

test("an accepted command makes one call to the store, over a socket and over HTTP", async () => {
  const server = await testServer();
  const { store, table } = server;
  const [dm, tv] = [connect(server, table.keys.dm), connect(server, table.keys.watch)];
  await Promise.all([dm.next("view"), tv.next("view"), table.send(say("first"))]);
  const spies = Object.keys(store).flatMap((name) => (name === "peers" ? [] : [[name, vi.spyOn(store, name)]]));

  expect(await dm.socket.emitWithAck("command", say("socket"))).toEqual({ seq: 3 });
  expect(await table.send(say("http"))).toMatchObject({ seq: 4, events: [{ type: "chat.said" }] });

  expect(spies.flatMap(([name, spy]) => spy.mock.calls.map(() => name))).toEqual(["append", "append"]);
});

test.each([
  ["a new command", say("new")],
  ["a repeated one", say("first")],
  ["one that the rules refuse", { id: "new", type: "retire", character: "nobody" }],
  ["a malformed one", { id: "new" }],
])("a key that another node has revoked is told only that, for %s", async (_, command) => {
  const { store, table } = await testServer();
  await table.send(say("first"));
  await store.append(table.id, 2, { entries: [], revoked: [{ role: "dm" }] });
  expect(await table.ask("commands", table.keys.dm, command)).toMatchObject(refusal("forbidden"));
  expect(await store.head(table.id)).toBe(2);
});
