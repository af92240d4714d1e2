import { pino } from "pino";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { openRedisStore } from "../stores/redis/store";
import { request } from "../testing/client";
import { refusal } from "../testing/game";
import { startCluster, startRedis } from "../testing/redis";
import { testServer } from "../testing/server";
import { connect } from "../testing/socket";

describe.each([
  ["Redis", async () => [await startRedis()]],
  ["a Cluster", startCluster],
])("two nodes on %s", (_, start) => {
  let servers = [];
  beforeAll(async () => {
    servers = await start();
    return () => Promise.all(servers.map((each) => each.remove()));
  });

  async function startNode() {
    const store = await openRedisStore(servers[0].url, pino({ enabled: false }));
    onTestFinished(store.close);
    const node = await testServer({}, store);
    const host = async (path, body) => (await request(`${node.url}/api/tables${path}`, node.hostKey, body)).json();
    const headers = { authorization: `Bearer ${node.hostKey}` };
    return {
      ...node,
      openSample: () => host("/sample", {}),
      listed: async () => (await host("")).tables.map(({ table }) => table),
      ask: ({ table, keys }, path, body) => request(`${node.url}/api/tables/${table}/${path}`, keys.dm, body),
      upload: async (body) => (await fetch(`${node.url}/api/tables/import`, { method: "POST", headers, body })).json(),
    };
  }

  /** Every key that Redis holds, and every table that its two indexes name. */
  async function everythingStored() {
    const asks = [["KEYS", "*"], ...["tables", "unswept"].map((name) => ["ZRANGE", `dweomer:${name}`, "0", "-1"])];
    const answers = await Promise.all(servers.flatMap((server) => asks.map((command) => server.ask(...command))));
    return answers.join("\n").split("\n").filter(Boolean).sort();
  }

  const json = async (response) => (await response).json();
  const text = async (response) => (await response).text();

  test("a table exported through one and imported through the other is the same, and plays on apart", async () => {
    const [one, other] = [await startNode(), await startNode()];
    const original = await one.openSample();
    await one.ask(original, "commands", { id: "back", type: "rewind", to: 40 });
    const file = await text(one.ask(original, "export"));
    const copy = await other.upload(file);

    expect(await text(one.ask(copy, "export"))).toBe(file);
    expect(await json(one.ask(copy, "history"))).toEqual(await json(other.ask(original, "history")));
    expect(await json(one.ask({ ...copy, keys: original.keys }, "view"))).toMatchObject(refusal("forbidden"));
    expect(await one.listed()).toEqual(expect.arrayContaining([original.table, copy.table]));
    const { seq } = await json(one.ask(original, "view"));
    const rewind = { id: "on", type: "rewind", to: 60 };
    expect(await json(one.ask(copy, "commands", rewind))).toMatchObject({ seq: seq + 1 });
    expect(await text(other.ask(original, "export"))).toBe(file);
  });

  test("an import that fails after its first writes leaves nothing behind", async () => {
    const node = await startNode();
    const table = await node.openSample();
    // A rewind makes an import store what it has read so far.
    for (const to of [40, 50]) await node.ask(table, "commands", { id: `${to}`, type: "rewind", to });
    const file = await text(node.ask(table, "export"));
    const before = await everythingStored();
    expect(await node.upload(file.slice(0, -20))).toMatchObject(refusal("invalid"));
    expect(await everythingStored()).toEqual(before);
  });

  test("a table deleted through one is gone from the other and from Redis, and no other table is touched", async () => {
    const [one, other] = [await startNode(), await startNode()];
    const before = await everythingStored();
    const table = await one.openSample();
    await one.ask(table, "commands", { id: "back", type: "rewind", to: 40 });
    await one.ask(table, "keys/renew", { link: "invite" });
    const client = connect({ url: other.url, table: { id: table.table } }, table.keys.watch);
    await client.next("view");
    const dismissed = client.next("dismissed");

    expect(await json(one.ask(table, "delete", { name: "The Drowned Abbey" }))).toEqual({ deleted: true });

    expect((await dismissed).refusal.message).toContain("deleted");
    const say = { id: "late", type: "say", text: "Hello" };
    for (const node of [one, other]) {
      expect(await json(node.ask(table, "commands", say))).toMatchObject(refusal("not-found"));
      expect(await node.listed()).not.toContain(table.table);
    }
    await expect.poll(everythingStored).toEqual(before);
  });
});
