import type { Clauses } from "../../engine/scene/feature";
import { untold } from "../../engine/scene/feature";

export const clauses = {
  "night.began": untold,
  "night.filled": (_event, { character }) =>
    Object.keys(character.casters).length > 0 ? "has a full night" : undefined,
  "sleep.began": ({ restful, nap }) => (nap ? "takes a nap" : restful ? "falls asleep" : "falls into a restless sleep"),
  "sleep.ended": () => "wakes",
} satisfies Clauses;
