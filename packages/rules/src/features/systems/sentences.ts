import { listed } from "@dweomer/events";
import type { Sentences } from "../../engine/scene/feature";
import { findSystem } from "../../engine/scene/table";

export const sentences = {
  "system.defined": ({ system, name }, { before }) =>
    findSystem(before(), system)
      ? `The DM changes the rules of “${name}”.`
      : `The DM adds “${name}” to the table's systems of magic.`,
  "system.removed": ({ name }) => `The DM removes “${name}” from the table's systems of magic.`,
  "systems.offered": ({ systems, offered }) =>
    `New casters ${offered ? "can now" : "cannot"} choose ${listed(
      systems.map(({ name }) => `“${name}”`),
      "or",
    )}.`,
} satisfies Sentences;
