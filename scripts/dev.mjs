// Runs the server and Next, each reloading on change, behind one address as they are in production.
import { createServer } from "node:http";
import { createProxyServer } from "httpxy";
import { run } from "./programs.mjs";

const port = Number(process.env.DWEOMER_PORT ?? 4747);
const [serverPort, webPort] = [port + 1, port + 2];
const proxy = createProxyServer();

/** @param {import("node:http").IncomingMessage} request */
function route(request) {
  const forServer = /^\/(api|socket\.io|healthz)\b/.test(request.url ?? "");
  if (request.url?.startsWith("/t/")) request.url = "/t";
  return { target: `http://127.0.0.1:${forServer ? serverPort : webPort}` };
}

// Either side is away for a moment whenever it reloads.
createServer((request, response) => proxy.web(request, response, route(request)).catch(() => response.destroy()))
  .on("upgrade", (request, socket, head) =>
    proxy.ws(request, request.socket, route(request), head).catch(() => socket.destroy()),
  )
  .listen(port, "127.0.0.1")
  .unref();

await run("turbo", ["run", "dev", "--env-mode=loose"], {
  env: {
    PORT: String(webPort),
    DWEOMER_PORT: String(serverPort),
    DWEOMER_PUBLIC_URL: `http://localhost:${port}`,
  },
});
