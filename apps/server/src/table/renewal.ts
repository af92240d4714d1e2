import { type Refused, type Renewal, refuse } from "@dweomer/events";
import { seatsOf } from "@dweomer/rules/room/seats";
import type { Head } from "../log/log";
import type { Holder } from "../stores/store";
import type { Proposal } from "./proposals";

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
  const key = log.ports.newKey();
  return { entries: [], beside: { revoked: [holder], grants: [{ key, holder }] }, answer: () => ({ key }) };
}
