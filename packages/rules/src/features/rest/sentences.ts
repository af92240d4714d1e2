import type { Clauses } from "../../engine/scene/feature";
import { untold } from "../../engine/scene/feature";

export const clauses = {
  "night.began": untold,
  "night.filled": () => "has a full night",
  "sleep.began": ({ restful, nap }) => (nap ? "takes a nap" : restful ? "falls asleep" : "falls into a restless sleep"),
  "sleep.ended": () => "wakes",
} satisfies Clauses;
