import type { Deciders } from "../../engine/scene/feature";
import { addCharacter } from "./add-character";
import { adjust } from "./adjust";
import { claim, handOver, lend } from "./ownership";
import { recall, retire } from "./roster";

export const deciders = {
  "add-character": addCharacter,
  adjust,
  claim,
  lend,
  "hand-over": (scene, { character, to }) => handOver(scene, character, { owner: to }),
  retire,
  recall,
} satisfies Deciders;
