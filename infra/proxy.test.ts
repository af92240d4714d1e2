import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { RATES } from "../apps/server/src/access/guards";
import { openTable } from "../apps/server/src/testing/client";
import { scratchFolder } from "../apps/server/src/testing/folder";
import { freePort } from "../apps/server/src/testing/process";
import { serve } from "../apps/server/src/testing/program";
import { startRedis } from "../apps/server/src/testing/redis";
import { connect } from "../apps/server/src/testing/socket";

const CERTIFICATE =
  "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem";

/** Runs nginx.conf with only its addresses and paths changed. */
async function startProxy(nodes) {
  const [folder, port] = [scratchFolder(), await freePort()];
  execFileSync("openssl", CERTIFICATE.split(" "), { cwd: folder, stdio: "ignore" });
  const site = readFileSync(new URL("nginx.conf", import.meta.url), "utf8")
    .replace(/node(\d):4747/g, (_, n) => new URL(nodes[n - 1].url).host)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/nginx/certs", folder);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const whole = `daemon off; pid pid; error_log log; events {} http { access_log off; ${paths.join("")} ${site} }`;
  writeFileSync(join(folder, "nginx.conf"), whole);
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf"], { stdio: "inherit" });
  const exited = once(nginx, "exit");
  onTestFinished(async () => void (nginx.kill() && (await exited)));
  return { url: `https://127.0.0.1:${port}`, ca: readFileSync(join(folder, "fullchain.pem"), "utf8") };
}

test("through nginx, both kinds of socket outlive either node, and a forged address gains nothing", async () => {
  const redis = await startRedis();
  onTestFinished(redis.remove);
  const node = (...flags) => serve("--redis", redis.url, "--trust-proxy", "loopback", "--rate-limit", "20", ...flags);
  const nodes = await Promise.all([node(), node()]);
  const table = await openTable(nodes[0].url, nodes[0].hostKey);
  const { url, ca } = await startProxy(nodes);
  async function status(path, key = "", forged = "") {
    const headers = { authorization: `Bearer ${key}`, "x-forwarded-for": forged };
    const [response] = await once(request(`${url}${path}`, { ca, headers }).end(), "response");
    return response.resume().statusCode;
  }
  await expect.poll(() => status("/healthz")).toBe(200);
  expect(await status("/metrics", nodes[0].hostKey)).toBe(404);

  const guess = (n) => status(`/api/tables/${table.id}/view`, "wrong", `198.51.100.${n}`);
  for (let n = 0; n < RATES.wrongKeysPerMinute; n++) expect(await guess(n)).toBe(403);
  expect(await guess(99)).toBe(429);

  const clients = ["websocket", "polling"].map((kind) =>
    connect({ url, table }, table.keys.dm, {}, { ca, transports: [kind], reconnectionDelayMax: 200 }),
  );
  let seq = 1;
  for (const each of nodes) {
    await each.stop("SIGKILL");
    for (const { socket } of clients) {
      const command = { id: `${++seq}`, type: "say", text: "Hello" };
      await expect.poll(() => socket.timeout(2_000).emitWithAck("command", command)).toEqual({ seq });
    }
    await node("--port", new URL(each.url).port);
  }
  for (const { all } of clients) expect(all("view").length).toBeGreaterThan(1);
});
