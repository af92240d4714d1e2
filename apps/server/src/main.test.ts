import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { openTable } from "./testing/client";
import { scratchFolder } from "./testing/folder";
import { wizard } from "./testing/game";
import { launch } from "./testing/process";

const PROGRAM = ["--import", "tsx", fileURLToPath(new URL("main.ts", import.meta.url))];

test("SIGKILL in mid-play loses no acknowledged command, and resending them all spends nothing twice", async () => {
  const flags = ["--data", scratchFolder(), "--rate-limit", "0"];
  let server = await launch(PROGRAM, [...flags, "--port", "0"]);
  onTestFinished(() => server.stop("SIGTERM"));
  const { url, hostKey } = server;
  const table = await openTable(url, hostKey);
  await table.send(wizard("val"));
  const commands = Array.from({ length: 240 }, (_, n) => ({ id: `${n}`, type: "damage", character: "val", amount: 1 }));
  const acknowledged = new Map();

  for (const killAt of [40, 130]) {
    const unsent = commands.filter(({ id }) => !acknowledged.has(id));
    const keepSending = async () => {
      for (let command = unsent.shift(); command; command = unsent.shift()) {
        acknowledged.set(command.id, await table.send(command));
        if (acknowledged.size === killAt) await server.stop("SIGKILL");
      }
    };
    await Promise.allSettled(Array.from({ length: 8 }, keepSending));
    expect(acknowledged.size).toBeGreaterThanOrEqual(killAt);
    expect(unsent.length).toBeGreaterThan(0);
    server = await launch(PROGRAM, [...flags, "--port", new URL(url).port]);
    const { seq } = await table.view();
    expect(seq).toBeGreaterThanOrEqual(Math.max(...[...acknowledged.values()].map((answer) => answer.seq)));
  }

  for (const command of commands.toReversed()) {
    const answer = await table.send(command);
    if (acknowledged.has(command.id)) expect(answer).toEqual(acknowledged.get(command.id));
  }
  expect(await table.view()).toMatchObject({ seq: 242, characters: { val: { hp: { now: 260 } } } });
  expect(server.hostKey).toBe(hostKey);
});
