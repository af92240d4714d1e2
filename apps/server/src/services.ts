import type { ServerInfo } from "@dweomer/events";
import type { Submit } from "./commands";
import type { Hall } from "./table/hall";
import type { World } from "./table/world";

/** What the routes and the sockets stand on. */
export interface Services {
  world: World;
  hall: Hall;
  submit: Submit;
  hostKey: string;
  info(): ServerInfo;
}
