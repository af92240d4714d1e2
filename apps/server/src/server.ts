import { randomInt } from "node:crypto";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { HEARTBEAT_MS, LIMITS } from "@dweomer/events";
import compress from "@fastify/compress";
import helmet from "@fastify/helmet";
import Fastify, { type FastifyBaseLogger } from "fastify";
import { createSubmit } from "./commands";
import { newId, newKey } from "./keys";
import { historyRoutes } from "./routes/history";
import { hostRoutes } from "./routes/host";
import { pageRoutes } from "./routes/pages";
import { answerError, answerRefusals } from "./routes/refusals";
import { ruleRoutes } from "./routes/rules";
import { spellRoutes } from "./routes/spells";
import { tableRoutes } from "./routes/table";
import type { Services } from "./services";
import type { Settings } from "./settings";
import { createSockets, serveSockets } from "./sockets";
import type { Store } from "./stores/store";
import { createHall } from "./table/hall";
import type { World } from "./table/world";

export interface Surroundings {
  store: Store;
  logger: FastifyBaseLogger;
  /** The web app's static export. */
  webFolder: string;
}

export interface RunningServer {
  port: number;
  hostKey: string;
  publicUrl?: string;
  /** Leaves the store open. */
  close(): Promise<void>;
}

function lanUrl(port: number): string | undefined {
  const addresses = Object.values(networkInterfaces()).flat();
  const outward = addresses.filter((each) => each?.family === "IPv4" && !each.internal);
  // A home network is likelier to be the one that phones are on than a VPN's or a container's.
  const chosen = outward.find((each) => each?.address.startsWith("192.168.")) ?? outward[0];
  return chosen && `http://${chosen.address}:${port}`;
}

export async function startServer(
  settings: Omit<Settings, "data">,
  { store, logger, webFolder }: Surroundings,
): Promise<RunningServer> {
  const app = Fastify({
    // Requests are not logged, as Fastify would do at "info": a careless client may put a key in an address.
    loggerInstance: logger.child({}, { level: "error" }),
    bodyLimit: LIMITS.messageBytes,
    routerOptions: { maxParamLength: 2_000 },
    frameworkErrors: answerError,
    return503OnClosing: false,
  });
  const sockets = createSockets();
  const world: World = {
    store,
    now: Date.now,
    rollDie: (sides) => randomInt(sides) + 1,
    newId,
    newKey,
    send: (connections, name, ...message) => sockets.to(connections).emit(name, ...(message as never)),
    report: (error, table) => logger.error({ err: error, table }, "A table met a fault."),
  };
  const hall = createHall(world);
  const port = (): number => (app.server.address() as AddressInfo).port;
  const services: Services = {
    world,
    hall,
    submit: createSubmit(hall, settings.rateLimit),
    hostKey: settings.hostKey ?? (await store.hostKey(newKey())),
    info: () => ({
      openHouse: settings.openHouse,
      loopback: !settings.lan && !settings.publicUrl,
      publicUrl: settings.publicUrl ?? (settings.lan ? lanUrl(port()) : undefined),
    }),
  };

  await app.register(helmet, {
    // Pages replace this policy with their own.
    contentSecurityPolicy: { useDefaults: false, directives: { defaultSrc: "'none'", frameAncestors: "'none'" } },
    // These three mean nothing on plain http, where browsers complain of them.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  await app.register(compress, { globalDecompression: false });
  answerRefusals(app);
  hostRoutes(app, services);
  tableRoutes(app, services);
  historyRoutes(app, services);
  ruleRoutes(app, services);
  spellRoutes(app, services);
  pageRoutes(app, webFolder);
  sockets.attach(app.server);
  serveSockets(sockets, services);

  await app.listen({ port: settings.port, host: settings.lan ? "0.0.0.0" : "127.0.0.1" });
  const heartbeat = setInterval(hall.beat, HEARTBEAT_MS);
  return {
    port: port(),
    hostKey: services.hostKey,
    publicUrl: services.info().publicUrl,
    async close() {
      clearInterval(heartbeat);
      // Dropping the transports, unlike disconnecting the sockets, leaves browsers trying to come back.
      sockets.engine.close();
      // A browser's spare connection would otherwise hold the server open for minutes.
      const impatience = setTimeout(() => app.server.closeAllConnections(), 2_000);
      await app.close();
      clearTimeout(impatience);
    },
  };
}
