import type { Prose } from "@dweomer/events";
import { CLAUSES } from "../../features/sentences";
import type { Glimpse } from "../secrets/seen-events";

/** What a masked character did, to follow the name. Each gets only the fields that the party may have. */
const GLIMPSES: { [Each in Glimpse as Each["type"]]: (glimpse: Each) => string } = {
  "character.added": () => "appears",
  "character.retired": CLAUSES["character.retired"],
  "character.recalled": CLAUSES["character.recalled"],
  "character.cleared": CLAUSES["character.cleared"],
  "visibility.changed": ({ visibility }) => (visibility === "open" ? "is revealed to the party" : "appears"),
  "hp.lost": () => "is hurt",
  "character.collapsed": () => "falls unconscious",
  "character.recovered": CLAUSES["character.recovered"],
  "character.died": CLAUSES["character.died"],
  "character.revived": CLAUSES["character.revived"],
  "cast.activated": () => "begins a spell",
  "cast.focused": () => "focuses a spell",
  "cast.released": () => "releases a spell",
  "cast.failed": () => "loses a spell",
  "cast.cancelled": () => "lets a spell go",
  "cast.interrupted": () => "is interrupted",
  "save.made": CLAUSES["save.made"],
  "effect.began": () => "cannot act",
  "effect.ended": () => "is freed",
  "sleep.began": () => "falls asleep",
  "sleep.ended": CLAUSES["sleep.ended"],
  "study.began": () => "begins to study",
  "study.ended": () => "stops studying",
  "fighter.joined": CLAUSES["fighter.joined"],
  "fighter.placed": ({ count }) => `acts on ${count}`,
  "fighter.acted": CLAUSES["fighter.acted"],
  "fighter.left": CLAUSES["fighter.left"],
};

export function glimpseClause(glimpse: Glimpse): Prose {
  return [(GLIMPSES[glimpse.type] as (glimpse: Glimpse) => string)(glimpse)];
}
