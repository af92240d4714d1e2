import { expect, test } from "vitest";
import { request } from "../testing/client";
import { refusal } from "../testing/game";
import { testServer } from "../testing/server";
import { connect } from "../testing/socket";
import { twoNodes } from "../testing/two-nodes";

async function watching(server, key) {
  const client = connect(server, key);
  await client.next("view");
  const gone = client.next("disconnect");
  return { ...client, reason: () => gone.then(() => client.all("dismissed")[0]?.refusal.message) };
}

test("a renewed link shuts out the old one alone, and the host's list has the DM's new one", async () => {
  const server = await testServer();
  const { table, url, hostKey } = server;
  const ann = await table.takeSeat("Ann");
  const { dm, invite, watch } = table.keys;
  for (const [renewal, old] of [
    [{ link: "invite" }, invite],
    [{ link: "watch" }, watch],
    [{ link: "seat", seat: ann.seat }, ann.key],
    [{ link: "dm" }, dm],
  ]) {
    const me = await table.ask("me", old);
    const client = old === invite ? undefined : await watching(server, old);
    const { key } = await table.ask("keys/renew", dm, renewal);
    expect([await table.ask("me", old), await table.ask("me", key)]).toMatchObject([refusal("forbidden"), me]);
    if (client) expect(await client.reason()).toContain("replaced");
  }
  const { tables } = await (await request(`${url}/api/tables`, hostKey)).json();
  expect(await table.ask("me", tables[0].dmKey)).toMatchObject({ role: "dm" });
});

test("only the DM manages a table, and deleting it takes its name", async () => {
  const server = await testServer();
  const { table, store } = server;
  const ann = await table.takeSeat("Ann");
  const name = "The Sunken Tower";
  const removal = { id: "1", type: "remove-seat", seat: ann.seat };
  for (const key of [ann.key, table.keys.watch, table.keys.invite]) {
    for (const [path, body] of Object.entries({
      "keys/renew": { link: "dm" },
      "fresh-log": {},
      delete: { name },
      commands: removal,
    }))
      expect(await table.ask(path, key, body)).toMatchObject(refusal("forbidden"));
  }
  expect(await table.ask("keys/renew", undefined, { link: "seat", seat: "nobody" })).toMatchObject(
    refusal("not-found"),
  );
  expect(await table.ask("delete", undefined, { name: "The Tower" })).toMatchObject(refusal("invalid"));
  const client = await watching(server, ann.key);
  expect(await table.ask("delete", undefined, { name })).toEqual({ deleted: true });
  expect(await client.reason()).toContain("deleted");
  expect([await table.ask("view"), await store.listings()]).toMatchObject([refusal("not-found"), []]);
});

test("a table whose log cannot be read can still be deleted, by its name", async () => {
  const { table, store } = await testServer();
  await store.append(table.id, 1, { entries: ["{"] });
  expect((await table.ask("view")).refusal.message).toContain("This table is stopped");
  expect(await table.ask("delete", undefined, { name: "The Tower" })).toMatchObject(refusal("invalid"));
  expect(await table.ask("delete", undefined, { name: "The Sunken Tower" })).toEqual({ deleted: true });
  expect([await store.head(table.id), await store.listings()]).toEqual([0, []]);
});

test("presence, removal and deletion reach the other node", async () => {
  const [one, other] = await twoNodes();
  const { table } = one;
  const { seat, key } = await table.takeSeat("Ann");
  const [dm, ann, tv] = [
    await watching(one, table.keys.dm),
    await watching(other, key),
    await watching(other, table.keys.watch),
  ];
  for (const client of [dm, ann])
    await expect.poll(() => client.all("presence").at(-1)).toEqual({ dm: true, seats: [seat], spectators: 1 });
  await table.send({ type: "remove-seat", seat });
  expect(await ann.reason()).toContain("removed");
  expect(ann.all("update")).toEqual([]);
  await expect.poll(() => dm.all("presence").at(-1).seats).toEqual([]);
  await table.ask("delete", undefined, { name: "The Sunken Tower" });
  expect(await tv.reason()).toContain("deleted");
});
