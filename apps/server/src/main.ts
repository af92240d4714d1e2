import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { pino } from "pino";
import { type RunningServer, startServer } from "./server";
import { readSettings, type Settings, USAGE } from "./settings";
import { openSqliteStore } from "./stores/sqlite";

const WEB_FOLDER = fileURLToPath(new URL("../../web/out", import.meta.url));

function greeting({ port, hostKey, publicUrl }: RunningServer, data: string): string {
  return [
    "Dweomer is ready. Open this link to make a table, and keep it to yourself:",
    `  ${publicUrl ?? `http://localhost:${port}`}/#host=${hostKey}`,
    `Tables are kept in ${data}`,
    ...(publicUrl ? [] : ["Only this machine can reach it. To let phones in, use: npm start -- --lan"]),
  ].join("\n\n");
}

async function serve(settings: Settings): Promise<void> {
  // The folder holds every key, so it is its owner's alone.
  mkdirSync(settings.data, { recursive: true, mode: 0o700 });
  const store = openSqliteStore(join(settings.data, "dweomer.db"));
  const server = await startServer(settings, { store, logger: pino(process.stderr), webFolder: WEB_FOLDER });
  const stopped = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  console.log(greeting(server, settings.data));
  await stopped;
  await server.close();
  await store.close();
  process.exit();
}

try {
  const settings = readSettings(process.argv.slice(2), process.env);
  if (settings) await serve(settings);
  else console.log(USAGE);
} catch (error) {
  const { code, port, message } = error as NodeJS.ErrnoException & { port?: number };
  const cause = code === "EADDRINUSE" ? `Port ${port} is in use. Choose another with --port.` : message;
  console.error(`Dweomer cannot start. ${cause}`);
  process.exitCode = 1;
}
