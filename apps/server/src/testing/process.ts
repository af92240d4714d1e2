import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";

export interface ServerProcess {
  url: string;
  hostKey: string;
  stop(signal: NodeJS.Signals): Promise<void>;
}

/** Runs `dweomer serve` as a process of its own, and waits for the link that it prints. */
export async function launch(program: string[], flags: string[]): Promise<ServerProcess> {
  const child = spawn(process.execPath, [...program, "serve", ...flags], {
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("DWEOMER_"))),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const stop = async (signal: NodeJS.Signals): Promise<void> => {
    child.kill(signal);
    await exited;
  };
  for await (const line of createInterface(child.stdout)) {
    const [, port, hostKey] = line.match(/:(\d+)\/#host=(\S+)/) ?? [];
    if (hostKey) return { url: `http://127.0.0.1:${port}`, hostKey, stop };
  }
  throw new Error("The server ended without printing its link.");
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
