import { DM } from "@dweomer/events";
import type { Moment } from "../../engine/scene/moment";
import { momentOf } from "../../features/apply-entry";
import { kindOf } from "../../features/room/evolve";
import { toldToParty } from "./line";

/** Marks a new move of which the party is told nothing, so that sessions can leave it out. Only the DM makes those. */
export function markedIfSecret(moment: Moment): Moment {
  const { entry, before, after, applied } = moment;
  if (entry.by !== DM || kindOf(entry) !== "play" || toldToParty(moment).partyLine.kind !== "secret") return moment;
  return momentOf(before, { ...entry, secret: true }, after.game, applied);
}
