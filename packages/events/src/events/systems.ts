import { z } from "zod";
import { event } from "./fields";

const system = { system: z.string(), name: z.string() };

export const systemEvents = [
  event("system.defined", { ...system, file: z.record(z.string(), z.unknown()) }),
  event("system.removed", system),
  event("systems.offered", { systems: z.array(z.object(system)), offered: z.boolean() }),
] as const;
