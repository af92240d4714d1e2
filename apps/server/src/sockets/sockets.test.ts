import { LIMITS } from "@dweomer/events";
import { expand, SHORTHAND_VERSION } from "@dweomer/events/shorthand";
import { Decoder, Encoder } from "socket.io-parser";
import { expect, test } from "vitest";
import { openTable, request } from "../testing/client";
import { refusal, wizard } from "../testing/game";
import { testServer } from "../testing/server";
import { connect } from "../testing/socket";

class ShorthandDecoder extends Decoder {
  add(message) {
    super.add(expand(message));
  }
}
const SHORTHAND_PARSER = { Encoder, Decoder: ShorthandDecoder };

const say = { id: "1", type: "say", text: "Hello" };

test("a view comes first, then each audience's own update, and a whole view after a rewind or a sync", async () => {
  const server = await testServer();
  const [dm, tv] = [connect(server, server.table.keys.dm), connect(server, server.table.keys.watch)];
  await Promise.all([dm.next("view"), tv.next("view")]);
  expect(await dm.socket.emitWithAck("command", { id: "1", ...wizard("val") })).toEqual({ seq: 2 });
  await server.table.send({ type: "rewind", to: 1 });
  tv.socket.emit("sync");
  expect(await tv.next("view")).toMatchObject({ seq: 3 });
  expect(dm.messages[0]).toMatchObject({ name: "view", body: { seq: 1 } });
  expect(dm.all("update")[0].patch.characters.val.hp.now).toBe(500);
  const [added, rewound] = tv.all("update");
  expect(added.patch.characters.val).toEqual({ name: "val", visibility: "masked", activity: "idle" });
  expect(rewound.view).toEqual(await server.table.view(server.table.keys.watch));
});

test.each(["websocket", "polling"])(
  "over %s, only those who ask get shorthand, and it says the same",
  async (transport) => {
    const server = await testServer();
    const frames = [[], []];
    const asked = [{}, { shorthand: SHORTHAND_VERSION }].map((auth, place) => {
      const reader = connect(server, server.table.keys.dm, auth, { transports: [transport], parser: SHORTHAND_PARSER });
      reader.socket.io.engine.on("message", (frame) => frames[place].push(frame));
      return reader;
    });
    await Promise.all(asked.map((reader) => reader.next("view")));
    const updates = Promise.all(asked.map((reader) => reader.next("update")));
    await server.table.send(wizard("val"));
    const [plain, short] = await updates;
    expect(short).toEqual(plain);
    expect(frames.map((each) => each.some((frame) => frame.startsWith('2["update"')))).toEqual([true, false]);
  },
);

test("a socket gets the books that it asks for, and is dropped for asking for too many", async () => {
  const server = await testServer();
  await server.table.send(wizard("val"));
  const dm = connect(server, server.table.keys.dm, { watch: ["val"] });
  expect((await dm.next("view")).books.val.spells.wizard.Fireball.ways.cast.price.mana).toBe(14);
  dm.socket.emit("watch", []);
  expect(await dm.next("books")).toEqual({});
  dm.socket.emit("watch", Array(LIMITS.watchedBooks + 1).fill("val"));
  expect(await dm.next("disconnect")).toBe("transport close");
});

test("commands sent without waiting land in order, and at their own table only", async () => {
  const server = await testServer({ rateLimit: 100 });
  const table = await openTable(server.url, server.hostKey);
  const elsewhere = connect({ ...server, table }, table.keys.dm);
  await elsewhere.next("view");
  const { socket } = connect(server, server.table.keys.dm);
  const answers = await Promise.all(["a", "b", "c", "a"].map((id) => socket.emitWithAck("command", { ...say, id })));
  expect(answers.map(({ seq }) => seq)).toEqual([2, 3, 4, 2]);
  await elsewhere.socket.emitWithAck("command", say);
  expect(elsewhere.all("update")).toHaveLength(1);
});

test("a refused handshake says why", async () => {
  const server = await testServer();
  const { dm, invite } = server.table.keys;
  for (const [auth, code] of [
    [{ key: "wrong" }, "forbidden"],
    [{ key: invite }, "forbidden"],
    [{ key: true }, "invalid"],
    [{ table: "absent" }, "not-found"],
    [{ protocol: 999 }, "invalid"],
  ]) {
    expect((await connect(server, dm, auth).next("connect_error")).data).toMatchObject(refusal(code));
  }
});

test("a table with an unreadable entry turns sockets away, and the others play on", async () => {
  const server = await testServer();
  await server.store.append(server.table.id, 1, { entries: ["{"] });
  const { data } = await connect(server, server.table.keys.dm).next("connect_error");
  expect(data.refusal.message).toContain("entry 2");
  expect(await (await openTable(server.url, server.hostKey)).send(say)).toMatchObject({ seq: 2 });
});

test("a bad message gets a refusal, and the socket stays open", async () => {
  const server = await testServer();
  const { socket } = connect(server, server.table.keys.dm);
  socket.emit("command");
  socket.emit("command", null, "no acknowledgement");
  expect(await socket.emitWithAck("command", "cast")).toMatchObject(refusal("invalid"));
  expect(await socket.emitWithAck("command", { ...say, text: "a".repeat(70_000) })).toMatchObject(refusal("too-large"));
  expect(await socket.emitWithAck("command", say)).toEqual({ seq: 2 });
  const tv = connect(server, server.table.keys.watch);
  expect(await tv.socket.emitWithAck("command", say)).toMatchObject(refusal("forbidden"));
});

test("presence follows comings and goings", async () => {
  const server = await testServer();
  const { seat, key } = await server.table.takeSeat("Ann");
  const dm = connect(server, server.table.keys.dm);
  const others = [key, key, server.table.keys.watch].map((each) => connect(server, each));
  await expect.poll(() => dm.all("presence").at(-1)).toEqual({ dm: true, seats: [seat], spectators: 1 });
  for (const { socket } of others) socket.close();
  await expect.poll(() => dm.all("presence").at(-1)).toEqual({ dm: true, seats: [], spectators: 0 });
});

test("no message stops the server, and one of over 8 MB closes only its own socket", async () => {
  const server = await testServer();
  const { socket, next } = connect(server, server.table.keys.dm);
  await next("view");
  for (const name of ["error", "__proto__", "command", "sync"]) socket.emit(name, Buffer.from("a"), [[{}]]);
  expect(await socket.emitWithAck("command", { ...say, text: "a".repeat(7e6) })).toMatchObject(refusal("too-large"));
  socket.emit("command", "a".repeat(9e6));
  await next("disconnect");
  for (const packet of ["2[", "2{}", "51-[]", "9", `2["command",${"[".repeat(2e5)}${"]".repeat(2e5)}]`]) {
    const other = connect(server, server.table.keys.dm);
    await other.next("view");
    other.socket.io.engine.write(packet);
    await other.socket.emitWithAck("command", say).catch(() => undefined);
  }
  expect(await server.table.send(say)).toMatchObject({ seq: 2 });
});

test("a client that stops reading is dropped, and one that reads is not", async () => {
  const server = await testServer();
  for (let n = 0; n < 100; n++) await server.table.send(wizard(`w${n}`));
  const [stalled, reading] = [connect(server, server.table.keys.dm), connect(server, server.table.keys.dm)];
  await Promise.all([stalled.next("view"), reading.next("view")]);
  stalled.socket.io.engine.transport.ws.pause();
  const bothAreHere = async () =>
    (await (await request(`${server.url}/metrics`, server.hostKey)).text()).includes("dweomer_sockets 2");
  expect(await bothAreHere()).toBe(true);
  while (await bothAreHere()) {
    for (const { socket } of [stalled, reading]) socket.emit("sync");
    await reading.next("view");
  }
  expect(await reading.socket.emitWithAck("command", say)).toEqual({ seq: 102 });
  stalled.socket.io.engine.transport.ws.terminate();
});
