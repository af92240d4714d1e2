import type { Clauses, Sentences } from "../../engine/scene/feature";
import { untold } from "../../engine/scene/feature";

export const sentences = {
  "combat.began": () => "A fight begins.",
  "initiative.rolled": () => "Initiative is rolled.",
  "side.rolled": untold,
  "round.ended": (_event, { before }) => `Round ${before.game.combat?.round} ends.`,
  "combat.ended": () => "The fight is over.",
} satisfies Sentences;

export const clauses = {
  "fighter.joined": () => "joins the fight",
  "fighter.placed": ({ count }) => `acts on ${count}`,
  "fighter.acted": () => "is done for the round",
  "fighter.left": () => "leaves the fight",
  "casting.timed"({ round, unread }) {
    if (unread) return `has a casting time of “${unread}”`;
    return round ? `will be casting until round ${round} ends` : "may release this round";
  },
} satisfies Clauses;
