import { lineOf } from "../../audience/lines/line";
import { THE_DM } from "../../audience/secrets/seen-moment";
import { standInFaces } from "../../engine/dice/stand-in";
import { applyEntry } from "../../features/apply-entry";
import { carry } from "../amend/copies";
import type { Original } from "../amend/past";
import { droppingOf } from "../amend/quote";
import { areAlike, isRecord } from "./changes";

/** Compares only the numbers that both have, since a newer release may add fields or change words. */
function hasOtherNumbers(stored: unknown, again: unknown): boolean {
  if (typeof stored === "number") return typeof again === "number" && stored !== again;
  if (stored === again || !isRecord(stored) || !isRecord(again)) return false;
  return Object.keys(stored).some((key) => hasOtherNumbers(stored[key], again[key]));
}

/** Whether a line comes out differently in the very game, and with the very dice, that it was played with. */
export function isUnderAnOldRule(origin: Original): boolean {
  const { entry, before, after } = origin;
  if (droppingOf(entry)) return false;
  const standIn = standInFaces();
  const { events, rolls } = carry(before, origin, ({ sides }) => standIn(sides));
  if (areAlike([events, entry.events])) return false;
  const again = applyEntry(before, { ...entry, events, rolls });
  const words = [origin, again]
    .map((each) => lineOf(each, THE_DM))
    .map((line) => "prose" in line && [line.prose, line.dropped]);
  return !areAlike(words) || hasOtherNumbers(after.game, again.after.game);
}
