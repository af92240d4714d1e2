import type { IncomingMessage } from "node:http";
import type { ServerInfo } from "@dweomer/events";
import type { Submit } from "./commands";
import type { Guards } from "./guards";
import type { Hall } from "./table/hall";
import type { World } from "./table/world";

/** What the routes and the sockets stand on. */
export interface Services {
  world: World;
  hall: Hall;
  submit: Submit;
  guards: Guards;
  /** The client's, believing X-Forwarded-For only as far back as it was written by trusted proxies. */
  addressOf(request: IncomingMessage): string;
  hostKey: string;
  info(): ServerInfo;
}
