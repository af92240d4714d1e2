import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openSqliteStore } from "./stores/sqlite";
import { openTable } from "./testing/client";
import { scratchFolder } from "./testing/folder";
import { wizard } from "./testing/game";
import { launch } from "./testing/process";
import { PROGRAM, serve } from "./testing/program";
import { connect } from "./testing/socket";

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

async function served(data = scratchFolder()) {
  const server = await serve("--data", data);
  return { ...server, data, table: await openTable(server.url, server.hostKey) };
}

test("what stops a start is said in one sentence, and a running server is left alone", {
  timeout: 180_000,
}, async () => {
  const { url, data, table } = await served();
  const { port } = new URL(url);
  const blocked = join(data, "file", "tables");
  writeFileSync(join(data, "file"), "");
  for (const [flags, sentence] of [
    [["--data", data], `Another Dweomer is already using ${data}.`],
    [["--data", scratchFolder(), "--port", port], `Port ${port} is in use, so choose another with --port.`],
    [["--data", blocked], `The data folder ${blocked} cannot be written (ENOTDIR), so choose another with --data.`],
  ]) {
    await expect(serve(...flags)).rejects.toEqual(new Error(`Dweomer cannot start. ${sentence}`));
  }
  expect(await table.send(wizard("val"))).toMatchObject({ seq: 2 });
});

// Only Linux can change the file limit of a running process.
if (process.platform === "linux")
  test("a full disk refuses commands, and play resumes once there is room", async () => {
    const { table, pid, data, stop, url, errors } = await served();
    const limitFiles = (bytes) => execFileSync("prlimit", ["--pid", `${pid}`, `--fsize=${bytes}:unlimited`]);
    const say = (n) => table.ask("commands", table.keys.dm, { id: `${n}`, type: "say", text: "a".repeat(2_000) });
    limitFiles(400_000);
    let seq = 2;
    while (seq < 200 && (await say(seq)).seq === seq) seq++;
    expect(seq).toBeGreaterThan(2);
    const message = expect.stringContaining("nothing can be saved");
    expect(await say(seq)).toEqual({ refusal: { code: "unavailable", message } });
    expect(await table.view()).toMatchObject({ seq: seq - 1 });
    limitFiles("unlimited");
    expect(await say(seq)).toMatchObject({ seq });
    await stop("SIGKILL");
    expect(JSON.parse(errors[0])).toMatchObject({ table: table.id, err: { type: "CannotSave" } });
    await serve("--data", data, "--port", new URL(url).port);
    expect((await table.ask("entries")).entries).toHaveLength(seq);
  });

test("SIGTERM answers every command that it stored", async () => {
  const server = await served();
  const { socket, next } = connect(server, server.table.keys.dm);
  await next("view");
  const sent = Array.from({ length: 300 }, (_, n) =>
    socket.emitWithAck("command", { id: `${n}`, type: "say", text: "a" }),
  );
  const settled = Promise.allSettled(sent);
  await sent[0];
  await server.stop("SIGTERM");
  const acknowledged = (await settled).filter(({ value }) => value?.seq);
  await serve("--data", server.data, "--port", new URL(server.url).port);
  expect(await server.table.view()).toMatchObject({ seq: 1 + acknowledged.length });
});

test.each(["SIGINT", "SIGTERM", "SIGHUP"])(
  "after %s the database alone, or the backup alone, restores with every link working",
  async (signal) => {
    const { table, data, stop, hostKey } = await served();
    await table.send(wizard("val"));
    const played = await table.view();
    await stop(signal);
    for (const file of ["dweomer.db", join("backups", readdirSync(join(data, "backups"))[0])]) {
      const restored = scratchFolder();
      copyFileSync(join(data, file), join(restored, "dweomer.db"));
      const store = openSqliteStore(join(restored, "dweomer.db"));
      expect(await store.holder(table.id, table.keys.dm)).toEqual({ role: "dm" });
      expect([await store.head(table.id), await store.hostKey("another")]).toEqual([played.seq, hostKey]);
      await store.close();
    }
  },
);
