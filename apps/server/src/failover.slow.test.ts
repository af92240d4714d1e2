import { pino } from "pino";
import { describe, expect, onTestFinished, test } from "vitest";
import { openRedisStore } from "./stores/redis/store";
import { openTable, request } from "./testing/client";
import { refusal, wizard } from "./testing/game";
import { startCluster } from "./testing/redis";
import { replicatedCluster, replicatedRedis } from "./testing/replicated-redis";
import { testServer } from "./testing/server";
import { connect } from "./testing/socket";

const UNAVAILABLE = refusal("unavailable");

async function startNode(url, settings = {}) {
  const storeLog = [];
  const store = await openRedisStore(url, pino({}, { write: (line) => storeLog.push(line) }));
  onTestFinished(store.close);
  const node = await testServer(settings, store);
  return { ...node, storeLog, health: async () => (await request(`${node.url}/healthz`)).status };
}

/** Two nodes with a wizard's table, and a DM connected to each. */
async function startGame(url) {
  const nodes = [await startNode(url), await startNode(url)];
  const { table } = nodes[0];
  await table.send(wizard("val"));
  const clients = nodes.map((node) => connect({ ...node, table }, table.keys.dm));
  await Promise.all(clients.map(({ next }) => next("view")));
  const ask = async (node, path, body) =>
    (await request(`${node.url}/api/tables/${table.id}/${path}`, table.keys.dm, body)).json();
  return {
    nodes,
    clients,
    table,
    hurt: (node, id, amount = 1) => ask(node, "commands", { id, type: "damage", character: "val", amount }),
    hpAt: async (node) => (await ask(node, "view")).characters?.val.hp.now,
  };
}

/** Every figure that a client has been shown for the wizard's hit points. */
function hpShown({ messages }) {
  return [...new Set(messages.flatMap(({ body }) => (body?.patch ?? body)?.characters?.val.hp.now ?? []))];
}

describe.each([
  ["Redis", replicatedRedis],
  ["a Cluster", replicatedCluster],
])("on %s", (_, start) => {
  test("with the replica's link cut and the primary then killed, nothing acknowledged is lost and play resumes", async () => {
    const redis = await start();
    const { nodes, clients, table, hurt, hpAt } = await startGame(redis.url);
    const [one, other] = nodes;
    const kept = await hurt(one, "kept");
    expect(kept.seq).toBe(3);
    await expect.poll(() => clients.map(hpShown)).toEqual(Array(2).fill([500, 499]));

    redis.link.cutsReplication = true;
    expect(await hurt(one, "doomed", 100)).toMatchObject(UNAVAILABLE);
    const stored = (server) => server.ask("XLEN", `dweomer:{${table.id}}:entries`);
    expect(await stored(redis.primary)).toBe("4");
    // The primary has the entry and its id, but no node may say so.
    expect(await hurt(other, "doomed", 100)).toMatchObject(UNAVAILABLE);
    expect(await hurt(one, "doomed", 100)).toMatchObject(UNAVAILABLE);
    expect(await hpAt(other)).toBeUndefined();

    await redis.primary.kill();
    await redis.promote();
    expect(await stored(redis.replica)).toBe("3");
    await expect.poll(() => hurt(other, "after", 10)).toMatchObject({ seq: 4 });
    await expect.poll(() => hurt(one, "kept")).toEqual(kept);
    await expect.poll(() => clients.map(hpShown)).toEqual(Array(2).fill([500, 499, 489]));
    expect(await hurt(one, "doomed", 100)).toMatchObject({ seq: 5 });
    await expect.poll(() => clients.map(hpShown)).toEqual(Array(2).fill([500, 499, 489, 389]));
    expect([await one.health(), await other.health()]).toEqual([200, 200]);
  });

  test("a new primary is not used until its settings are safe", async () => {
    const redis = await start();
    const node = await startNode(redis.url);
    const say = () => node.table.ask("commands", undefined, { id: "1", type: "say", text: "Hello" });
    await redis.replica.ask("CONFIG", "SET", "appendonly", "no");
    await redis.swap();
    expect(await say()).toMatchObject(UNAVAILABLE);
    await expect.poll(() => node.storeLog.join()).toContain("appendonly to yes");
    expect(await say()).toMatchObject(UNAVAILABLE);
    await redis.replica.ask("CONFIG", "SET", "appendonly", "yes");
    await expect.poll(say).toMatchObject({ seq: 2 });
  });
});

test("a node leaves a primary that was demoted, though its connection is still open", async () => {
  const redis = await replicatedRedis();
  const { nodes, hurt, hpAt } = await startGame(redis.url);
  await redis.primary.ask("REPLICAOF", "127.0.0.1", `${redis.replica.port}`);
  expect(await nodes[0].health()).toBe(503);
  expect(await hpAt(nodes[1])).toBeUndefined();
  await redis.promote();
  await expect.poll(() => hurt(nodes[0], "after")).toMatchObject({ seq: 3 });
  await expect.poll(() => hpAt(nodes[1])).toBe(499);
});

test("a node is not healthy while a replica is silent, and a command that it held back counts once", async () => {
  const redis = await replicatedRedis();
  const { nodes, clients, hurt } = await startGame(redis.url);
  redis.replica.signal("SIGSTOP");
  expect(await hurt(nodes[0], "once")).toMatchObject(UNAVAILABLE);
  expect(await Promise.all(nodes.map(({ health }) => health()))).toEqual([503, 503]);
  expect(clients.map(hpShown)).toEqual([[500], [500]]);
  redis.replica.signal("SIGCONT");
  await expect.poll(() => hurt(nodes[1], "once")).toMatchObject({ seq: 3 });
  await expect.poll(() => clients.map(hpShown)).toEqual(Array(2).fill([500, 499]));
});

test("under min-replicas-to-write, a command that no replica got is not answered once the replica is dropped", async () => {
  const redis = await replicatedRedis();
  await redis.primary.ask("CONFIG", "SET", "min-replicas-to-write", "1");
  const { nodes, hurt } = await startGame(redis.url);
  redis.link.cutsReplication = true;
  expect(await hurt(nodes[0], "doomed")).toMatchObject(UNAVAILABLE);
  await redis.primary.ask("CLIENT", "KILL", "TYPE", "replica");
  await expect.poll(() => nodes[0].storeLog.join()).toContain("NOREPLICAS");
  for (const node of nodes) {
    expect([await hurt(node, "doomed"), await node.health()]).toMatchObject([UNAVAILABLE, 503]);
  }
  redis.link.cutsReplication = false;
  await redis.replica.ask("CLIENT", "KILL", "TYPE", "master");
  await redis.replica.ask("REPLICAOF", "127.0.0.1", `${redis.primary.port}`);
  await expect.poll(() => hurt(nodes[1], "doomed")).toMatchObject({ seq: 3 });
});

test("when a replica that had dropped out is promoted, every node goes by its log and not by what it remembers", async () => {
  const redis = await replicatedRedis();
  const { nodes, hurt, hpAt } = await startGame(redis.url);
  const idle = await startNode(redis.url);
  await redis.replica.ask("REPLICAOF", "NO", "ONE");
  await expect.poll(() => hurt(idle, "lost", 100)).toMatchObject({ seq: 3 });
  await redis.primary.kill();
  await redis.promote();
  await expect.poll(() => hurt(nodes[0], "after")).toMatchObject({ seq: 3 });
  await expect.poll(() => hurt(idle, "later")).toMatchObject({ seq: 4 });
  for (const node of [idle, ...nodes]) await expect.poll(() => hpAt(node)).toBe(498);
});

describe("a Cluster of three primaries", () => {
  async function startTables() {
    const servers = await startCluster();
    for (const server of servers) onTestFinished(server.remove);
    const node = await startNode(servers[0].url, { rateLimit: 1_000 });
    const tables = [];
    while (servers.some((_, index) => !tables[index])) {
      const table = await openTable(node.url, node.hostKey);
      const held = await Promise.all(servers.map((each) => each.ask("EXISTS", `dweomer:{${table.id}}:entries`)));
      tables[held.indexOf("1")] = table;
    }
    return { servers, node, tables };
  }
  const say = (table, id) => table.ask("commands", undefined, { id, type: "say", text: "Hello" });

  test("goes on without a primary that is frozen or killed, but for that primary's tables", async () => {
    const { servers, node, tables } = await startTables();
    const sayAtEach = (id) => Promise.all(tables.map((table) => say(table, id)));
    servers[0].signal("SIGSTOP");
    expect(await sayAtEach("frozen")).toMatchObject([UNAVAILABLE, { seq: 2 }, { seq: 2 }]);
    await servers[0].kill();
    expect(await sayAtEach("killed")).toMatchObject([UNAVAILABLE, { seq: 3 }, { seq: 3 }]);
    expect(await node.health()).toBe(200);
    for (let address = 0; address < 20; address++) expect(await node.store.peers.tally(`${address}`, 1, 1e6)).toBe(1);
    const late = await openRedisStore(servers[1].url, pino({ enabled: false }));
    onTestFinished(late.close);
    expect(await late.head(tables[2].id)).toBe(3);
    await servers[0].start();
    await expect.poll(() => say(tables[0], "back")).toMatchObject({ seq: 2 });
    await expect.poll(() => late.head(tables[0].id)).toBe(2);
  });

  test("is asked again about a slot that had no primary when the node started", async () => {
    const servers = await startCluster();
    for (const server of servers) onTestFinished(server.remove);
    const slot = await servers[0].ask("CLUSTER", "KEYSLOT", "b");
    for (const server of servers) await server.ask("CLUSTER", "DELSLOTS", slot);
    const store = await openRedisStore(servers[0].url, pino({ enabled: false }));
    onTestFinished(store.close);
    await expect(store.head("b")).rejects.toThrow("cannot be used");
    await servers[0].ask("CLUSTER", "ADDSLOTS", slot);
    await expect.poll(() => store.head("b")).toBe(0);
  });

  test("is followed when a table's slot moves", async () => {
    const { servers, tables } = await startTables();
    const [from, to] = servers;
    const [table] = tables;
    const other = await openRedisStore(from.url, pino({ enabled: false }));
    onTestFinished(other.close);
    const heard = [];
    other.peers.subscribe(table.id, (news) => heard.push(news));
    const slot = await from.ask("CLUSTER", "KEYSLOT", table.id);
    const [fromId, toId] = [await from.ask("CLUSTER", "MYID"), await to.ask("CLUSTER", "MYID")];
    await to.ask("CLUSTER", "SETSLOT", slot, "IMPORTING", fromId);
    await from.ask("CLUSTER", "SETSLOT", slot, "MIGRATING", toId);
    const keys = (await from.ask("CLUSTER", "GETKEYSINSLOT", slot, "99")).split("\n");
    await from.ask("MIGRATE", "127.0.0.1", `${to.port}`, "", "0", "20000", "KEYS", ...keys);
    for (const server of [to, from, servers[2]]) await server.ask("CLUSTER", "SETSLOT", slot, "NODE", toId);

    await expect.poll(() => say(table, "moved")).toMatchObject({ seq: 2 });
    await expect.poll(() => to.ask("PUBSUB", "SHARDNUMSUB", `dweomer:{${table.id}}:news`)).toMatch(/\n2$/);
    await table.ask("keys/renew", undefined, { link: "watch" });
    await expect.poll(() => heard).toContain("revoked");
  });
});
