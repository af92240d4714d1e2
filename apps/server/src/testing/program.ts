import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { launch, type ServerProcess } from "./process";

export const PROGRAM = ["--import", "tsx", fileURLToPath(new URL("../main.ts", import.meta.url))];

/** The server from its source, as a process that ends with the test. The flags beat a free port and no rate limit. */
export async function serve(...flags: string[]): Promise<ServerProcess> {
  const server = await launch(PROGRAM, ["--port", "0", "--rate-limit", "0", ...flags]);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}
