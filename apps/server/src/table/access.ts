import { type Refused, type Renewal, refuse, type Viewer } from "@dweomer/events";
import { seatsOf } from "@dweomer/rules/room/seats";
import { type Grant, type Holder, holderText } from "../stores/store";
import type { Head } from "./log";
import type { Proposal } from "./proposals";

const DELETED = refuse("not-found", "The DM has deleted this table.");
const REMOVED = refuse("forbidden", "The DM has removed your seat.");
const RENEWED = refuse("forbidden", "This link has been replaced by a new one. Ask the DM for it.");

/** Why a key that once stood for this viewer is not among the table's grants. */
export function lapseOf(grants: Grant[], viewer: Viewer): Refused {
  if (grants.length === 0) return DELETED;
  return grants.some(({ holder }) => holderText(holder) === holderText(viewer)) ? RENEWED : REMOVED;
}

function holderIn(renewal: Renewal): Holder {
  if (renewal.link === "seat") return { role: "player", seat: renewal.seat };
  return { role: renewal.link === "watch" ? "spectator" : renewal.link };
}

/** Keys live outside the log, so this appends no entry. */
export function proposeRenewal({ log, table }: Head, renewal: Renewal): Proposal<{ key: string }> | Refused {
  if (renewal.link === "seat" && !Object.hasOwn(seatsOf(table.room), renewal.seat)) {
    return refuse("not-found", `Nobody at this table has the seat "${renewal.seat}".`);
  }
  const holder = holderIn(renewal);
  const key = log.world.newKey();
  return { entries: [], revoked: [holder], grants: [{ key, holder }], answer: () => ({ key }) };
}
