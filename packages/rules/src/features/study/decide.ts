import { refuse } from "@dweomer/events";
import type { Deciders } from "../../engine/scene/feature";
import { study } from "./begin";
import { getReady } from "./routine";

export const deciders = {
  study,
  "get-ready"(scene, { characters }) {
    const begun = [...new Set(characters)].filter((id) => getReady(scene, id));
    return begun.length > 0 ? undefined : refuse("wrong-phase", "There is nothing to get ready just now.");
  },
} satisfies Deciders;
