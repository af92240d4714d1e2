import { pino } from "pino";
import { onTestFinished } from "vitest";
import { openRedisStore } from "../stores/redis/store";
import { startRedis } from "./redis";
import { testServer } from "./server";

type TestServer = Awaited<ReturnType<typeof testServer>>;

/** Two servers on one new Redis, both at the first one's table. */
export async function twoNodes(): Promise<[TestServer, TestServer]> {
  const redis = await startRedis();
  onTestFinished(redis.remove);
  async function node(): Promise<TestServer> {
    const store = await openRedisStore(redis.url, pino({ level: "silent" }));
    onTestFinished(store.close);
    return testServer({}, store);
  }
  const one = await node();
  return [one, { ...(await node()), table: one.table }];
}
