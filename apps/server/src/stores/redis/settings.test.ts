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
  await expect(store.append("t", 1, { entries: ["b", "c"] })).rejects.toThrow("OOM");
  expect(await store.entries("t", 0, 9)).toEqual(["a"]);
});
