import { fileURLToPath } from "node:url";
import { pino } from "pino";
import { type RunningServer, startServer } from "./server";
import { readSettings, type Settings, USAGE } from "./settings";
import { openDataFolder } from "./stores/data-folder";
import { openRedisStore } from "./stores/redis";
import { sweepHourly } from "./upkeep";

const WEB_FOLDER = fileURLToPath(new URL("../../web/out", import.meta.url));
const SAFE_KEY_LENGTH = 16;

function greeting({ port, hostKey, publicUrl }: RunningServer, data: string): string {
  return [
    "Dweomer is ready. Open this link to make a table, and keep it to yourself:",
    `  ${publicUrl ?? `http://localhost:${port}`}/#host=${hostKey}`,
    `Tables are kept in ${data}`,
    ...(publicUrl ? [] : ["Only this machine can reach it. To let phones in, use: npm start -- --lan"]),
  ].join("\n\n");
}

async function serve(settings: Settings): Promise<void> {
  const { redis, data, hostKey } = settings;
  // A log that cannot be written, as on a full disk, must not stop play.
  process.stderr.on("error", () => undefined);
  const logger = pino({ timestamp: pino.stdTimeFunctions.isoTime }, process.stderr);
  process.on("unhandledRejection", (error) => logger.error({ err: error }, "A fault was not handled."));
  if (hostKey && hostKey.length < SAFE_KEY_LENGTH) logger.warn("DWEOMER_HOST_KEY is short enough to be guessed.");

  const store = redis ? await openRedisStore(redis, logger) : openDataFolder(data, logger);
  const server = await startServer(settings, { store, logger, webFolder: WEB_FOLDER });
  sweepHourly(store, logger);
  const stopped = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  console.log(greeting(server, redis ? `Redis at ${new URL(redis).host}` : data));
  logger.info({ signal: await stopped }, "Stopping, once every accepted command is finished.");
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
  const cause = code === "EADDRINUSE" ? `Port ${port} is in use, so choose another with --port.` : message;
  console.error(`Dweomer cannot start. ${cause}`);
  process.exit(1);
}
