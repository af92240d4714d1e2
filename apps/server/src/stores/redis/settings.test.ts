import { once } from "node:events";
import { createServer } from "node:tls";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { startRedis } from "../../testing/redis";
import { openRedisStore } from "./store";

const NO_CONFIG = ["--rename-command", "CONFIG", ""];

async function prepared(...settings) {
  const redis = await startRedis(...settings);
  onTestFinished(redis.remove);
  const lines = [];
  const open = (url = redis.url) => openRedisStore(url, pino({}, { write: (line) => lines.push(line) }));
  return { redis, lines, open };
}

test.each([
  [["--appendonly", "no"], "appendonly to yes"],
  [["--appendfsync", "everysec"], "appendfsync to always"],
  [["--no-appendfsync-on-rewrite", "yes"], "no-appendfsync-on-rewrite to no"],
  [["--maxmemory-policy", "allkeys-lru"], "maxmemory-policy to noeviction"],
  [["--appendonly", "no", ...NO_CONFIG], "appendonly to yes"],
])("a Redis with %j is refused, and the setting is named", async (settings, advice) => {
  await expect((await prepared(...settings)).open()).rejects.toThrow(advice);
});

test("a user who may not hear a table's news is refused", async () => {
  const { redis, open } = await prepared();
  await redis.ask("ACL", "SETUSER", "default", "resetchannels", "&dweomer:news");
  await expect(open()).rejects.toThrow("NOPERM");
});

test("a replica is refused", async () => {
  const { redis } = await prepared();
  const { open } = await prepared("--replicaof", "127.0.0.1", `${redis.port}`);
  await expect(open()).rejects.toThrow("is a replica");
});

test("a primary that would go on without its replicas is warned of", async () => {
  const { redis, open, lines } = await prepared("--repl-diskless-sync-delay", "0");
  await (await open()).close();
  expect(lines).toEqual([]);
  await prepared("--replicaof", "127.0.0.1", `${redis.port}`);
  await expect.poll(() => redis.ask("INFO", "replication")).toContain("state=online");
  await (await open()).close();
  expect(lines.join()).toContain("min-replicas-to-write");
});

test.each([
  ["localhost", ["localhost"]],
  ["127.0.0.1", []],
])("rediss://%s sends the server names %j", async (host, expected) => {
  const names = [];
  const server = createServer({ SNICallback: (name, done) => names.push(name) && done(new Error("No certificate")) });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  await expect(openRedisStore(`rediss://${host}:${server.address().port}`, pino())).rejects.toThrow("cannot be used");
  expect(names).toEqual(expected);
});

test("settings that cannot be seen are warned of", async () => {
  const { open, lines } = await prepared(...NO_CONFIG);
  await (await open()).close();
  expect(lines.join()).toContain("appendfsync");
});

test("a wrong password is not repeated", async () => {
  const { open, redis } = await prepared("--requirepass", "right");
  const { message } = await open(`redis://:mistaken@127.0.0.1:${redis.port}`).catch((error) => error);
  expect(message).toContain("WRONGPASS");
  expect(message).not.toContain("mistaken");
  await (await open(`redis://:right@127.0.0.1:${redis.port}`)).close();
});

test("a full Redis refuses a batch whole, and can still be read", async () => {
  const { open, redis } = await prepared();
  const store = await open();
  onTestFinished(store.close);
  await store.append("t", 0, { entries: ["a"] });
  await redis.ask("CONFIG", "SET", "maxmemory", "1");
  await expect(store.append("t", 1, { entries: ["b", "c"] })).rejects.toThrow("Redis is full");
  expect([await store.head("t"), await store.entries("t", 0, 9)]).toEqual([1, ["a"]]);
  await expect(store.checkHealth()).rejects.toThrow();
  await redis.ask("CONFIG", "SET", "maxmemory", "0");
  await store.checkHealth();
  expect(await redis.ask("KEYS", "*probe*")).toBe("");
});
