import { applyPatch } from "@dweomer/events";
import { expect, onTestFinished, test, vi } from "vitest";
import { openTable, request } from "./testing/client";
import { refusal, wizard } from "./testing/game";
import { serve } from "./testing/program";
import { startRedis } from "./testing/redis";
import { connect } from "./testing/socket";

const COMMANDS = 2_000;
const SENDERS = 8;

/** The view that a client has built from what it was sent, which must have had no gap and no repeat. */
function builtView({ messages }) {
  let view = { seq: 0 };
  for (const { name, body } of messages) {
    if (name === "view") view = body;
    if (name !== "update") continue;
    expect(body.lines[0].seq).toBe(view.seq + 1);
    view = body.view ?? applyPatch(view, body.patch);
  }
  return view;
}

test("two nodes race for one table while a node and then Redis are killed", { timeout: 300_000 }, async () => {
  const redis = await startRedis();
  onTestFinished(redis.remove);
  const nodes = await Promise.all([serve("--redis", redis.url), serve("--redis", redis.url)]);
  const table = await openTable(nodes[0].url, nodes[1].hostKey);
  await table.send(wizard("val", { hp: 100_000, visibility: "open" }));
  const clients = nodes.flatMap(({ url }) =>
    [table.keys.dm, table.keys.watch].map((key) => {
      const client = connect({ url, table }, key, {}, { reconnectionDelayMax: 200 });
      client.socket.on("connect_error", () => setTimeout(() => client.socket.active || client.socket.connect(), 50));
      return { ...client, key };
    }),
  );
  const post = async (node, id) => {
    const command = { id, type: "damage", character: "val", amount: 1 };
    return (await request(`${nodes[node % 2].url}/api/tables/${table.id}/commands`, table.keys.dm, command)).json();
  };

  const seqs = new Map();
  const setbacks = new Set();
  const winners = new Set();
  let sent = 0;
  let calm = false;
  async function keepSending(_, node) {
    while (sent < COMMANDS || !calm) {
      const id = `${sent++}`;
      // A command that gets no answer goes to the other node, with the same id.
      const attempt = async () => {
        const answer = await post(++node, id).catch(() => refusal("no answer"));
        if (answer.seq) seqs.set(id, answer.seq) && winners.add(node % 2);
        else setbacks.add(answer.refusal.code);
        return answer.seq;
      };
      await vi.waitUntil(attempt, { timeout: 120_000, interval: 20 });
    }
  }

  async function wreakHavoc() {
    const reach = (count) => vi.waitUntil(() => seqs.size >= count, { timeout: 120_000, interval: 5 });
    await reach(400);
    await nodes[0].stop("SIGKILL");
    await serve("--redis", redis.url, "--port", new URL(nodes[0].url).port);
    await reach(seqs.size + 400);
    await redis.kill();
    expect(await post(1, "while Redis is away")).toMatchObject(refusal("unavailable"));
    expect((await request(`${nodes[1].url}/healthz`)).status).toBe(503);
    await redis.start();
    await reach(seqs.size + 400);
    calm = true;
  }
  await Promise.all([wreakHavoc(), ...Array.from({ length: SENDERS }, keepSending)]);

  expect([...setbacks].sort()).toEqual(["no answer", "unavailable"]);
  expect(winners.size).toBe(2);
  expect(seqs.size).toBeGreaterThanOrEqual(COMMANDS);
  const stored = await redis.ask("--raw", "XRANGE", `dweomer:{${table.id}}:entries`, "3", "+");
  const logged = stored.match(/^\{.*/gm).map((text) => JSON.parse(text));
  expect(logged).toHaveLength(seqs.size);
  expect(new Map(logged.map(({ command, seq }) => [command.id, seq]))).toEqual(seqs);
  for (const client of clients) {
    const { view } = await table.ask(`history?after=${2 + seqs.size}`, client.key);
    expect(view).toMatchObject({ seq: 2 + seqs.size, characters: { val: { hp: { now: 100_000 - seqs.size } } } });
    await expect.poll(() => builtView(client)).toEqual(view);
  }
});
