import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { openTable } from "../apps/server/src/testing/client";
import { scratchFolder } from "../apps/server/src/testing/folder";
import { serve } from "../apps/server/src/testing/program";

async function startBot(seatKey) {
  const { url, hostKey } = await serve("--data", scratchFolder());
  const table = await openTable(url, hostKey);
  const env = {
    WATCH_LINK: `${url}/t/${table.id}#${table.keys.watch}`,
    SEAT_KEY: seatKey ?? (await table.takeSeat("Dicebot")).key,
  };
  const bot = spawn(process.execPath, [fileURLToPath(new URL("dice-bot.mjs", import.meta.url))], { env });
  onTestFinished(() => void bot.kill());
  const printed = [];
  for (const stream of [bot.stdout, bot.stderr]) createInterface(stream).on("line", (line) => printed.push(line));
  return { table, bot, printed };
}

test("the bot prints each line, rolls when asked, and passes on a refusal", async () => {
  const { table, printed } = await startBot();
  await expect.poll(() => printed).toEqual(["Following from line 2."]);
  await table.send({ type: "say", text: "!roll 2d6+1" });
  await expect
    .poll(() => printed.slice(1))
    .toEqual(["3. !roll 2d6+1", expect.stringMatching(/^4\. Dicebot rolls 2d6\+1/)]);
  await table.send({ type: "say", text: "!roll a barrel" });
  await expect.poll(() => printed[4]).toMatch(/^6\. .*(dice|notation)/i);
});

test("with a wrong key it says why and stops", async () => {
  const { bot, printed } = await startBot("wrong");
  expect(await once(bot, "close")).toEqual([1, null]);
  expect(printed.join("\n")).toMatch(/key|link/);
});
