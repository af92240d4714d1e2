import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { noPeers } from "../stores/peers";
import { openRedisStore } from "../stores/redis/store";
import { request } from "../testing/client";
import { refusal } from "../testing/game";
import { startRedis } from "../testing/redis";
import { testServer } from "../testing/server";
import { connect } from "../testing/socket";
import { createGuards, networkOf, RATES } from "./guards";

const BEHIND_PROXY = { rateLimit: 20, trustProxy: ["loopback"] };
const [ANN, BO] = ["192.0.2.1", "192.0.2.2"];

async function status({ url }, path, key, forwarded, body) {
  const headers = { authorization: `Bearer ${key}`, "x-forwarded-for": forwarded, "content-type": "application/json" };
  return (await fetch(`${url}${path}`, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) })).status;
}

async function repeated(times, attempt) {
  const statuses = new Set();
  for (let n = 0; n < times; n++) statuses.add(await attempt(n));
  return [...statuses];
}

const view = (server, key, forwarded) => status(server, `/api/tables/${server.table.id}/view`, key, forwarded);

test.each([
  ["with no proxy", { rateLimit: 20 }, (n) => `198.51.100.${n}`],
  ["behind a proxy", BEHIND_PROXY, (n) => `198.51.100.${n}, ${ANN}`],
])(
  "%s, wrong keys are limited whatever the client says its address is, and right ones work",
  async (_, settings, from) => {
    const server = await testServer(settings);
    const handshake = (key) => connect(server, key, {}, { extraHeaders: { "x-forwarded-for": from(99) } });
    expect(await repeated(RATES.wrongKeysPerMinute - 1, (n) => view(server, "wrong", from(n)))).toEqual([403]);
    expect((await handshake("wrong").next("connect_error")).data).toMatchObject(refusal("forbidden"));
    expect((await handshake("wrong").next("connect_error")).data).toMatchObject(refusal("too-fast"));
    expect(await view(server, "wrong", from(98))).toBe(429);
    expect(await view(server, server.table.keys.dm, from(98))).toBe(200);
    expect(await handshake(server.table.keys.dm).next("view")).toMatchObject({ seq: 1 });
  },
);

test("a right guess at the host key tells a guesser nothing, and does not shut the host out", async () => {
  const server = await testServer(BEHIND_PROXY);
  const list = (key, from) => status(server, "/api/tables", key, from);
  expect(await list(server.hostKey, ANN)).toBe(200);
  for (const from of [ANN, BO]) expect(await repeated(25, () => list("wrong", from))).toEqual([403, 429]);
  expect([await list(server.hostKey, ANN), await list(server.hostKey, BO)]).toEqual([200, 429]);
  expect(await list(server.hostKey, "192.0.2.3")).toBe(200);
});

test("a sample counts as a new table, and its key as a guess at the host's", async () => {
  const server = await testServer({ ...BEHIND_PROXY, openHouse: true });
  const open = (path, key, from) => status(server, `/api/tables${path}`, key, from, { name: "Tower" });
  expect(await repeated(RATES.guestTablesPerHour, () => open("", "", ANN))).toEqual([200]);
  expect(await open("/sample", "", ANN)).toBe(429);
  await repeated(RATES.wrongKeysPerMinute + 1, () => status(server, "/api/tables", "wrong", BO));
  expect(await open("/sample", server.hostKey, BO)).toBe(429);
});

test("nodes count wrong keys and new tables together, for each address", async () => {
  const redis = await startRedis();
  onTestFinished(redis.remove);
  const node = async () => {
    const store = await openRedisStore(redis.url, pino({ enabled: false }));
    onTestFinished(store.close);
    return testServer({ ...BEHIND_PROXY, openHouse: true }, store);
  };
  const nodes = [await node(), await node()];
  const guess = (n, from = ANN) => view(nodes[n % 2], "wrong", from);
  const create = (n, from = ANN) => status(nodes[n % 2], "/api/tables", "", from, { name: "Tower" });
  expect(await repeated(RATES.wrongKeysPerMinute, guess)).toEqual([403]);
  expect(await repeated(RATES.guestTablesPerHour, create)).toEqual([200]);
  expect([await guess(0), await create(0), await guess(0, BO), await create(0, BO)]).toEqual([429, 429, 403, 200]);
});

test("reads are limited for each link at each address", async () => {
  const { beforeReading } = createGuards(noPeers(), "host", false);
  expect(await repeated(RATES.readsPerTenSeconds, () => beforeReading(ANN, "watch"))).toEqual([undefined]);
  expect(await beforeReading(ANN, "watch")).toMatchObject(refusal("too-fast"));
  expect([await beforeReading(BO, "watch"), await beforeReading(ANN, "dm")]).toEqual([undefined, undefined]);
});

test("a rate limit of 0 lifts them", async () => {
  const server = await testServer({ rateLimit: 0 });
  expect(await repeated(25, () => view(server, "wrong", ANN))).toEqual([403]);
});

test("addresses in one IPv6 network count as one", () => {
  expect(networkOf("2001:db8::1")).toBe(networkOf("2001:0DB8:0:0:a:b:c:d"));
  expect(networkOf("2001:db8::1")).not.toBe(networkOf("2001:db8:0:1::1"));
  expect(networkOf(`::ffff:${ANN}`)).toBe(ANN);
});

test("metrics need the host key, and name no table", async () => {
  const { url, table, hostKey } = await testServer();
  await table.send({ type: "say", text: "Hello" });
  for (const key of [undefined, table.keys.dm]) expect((await request(`${url}/metrics`, key)).status).toBe(403);
  const text = await (await request(`${url}/metrics`, hostKey)).text();
  expect(text).toContain('dweomer_command_seconds_count{outcome="accepted"} 1');
  expect(text).not.toContain(table.id);
});
