import { type Refused, refuse } from "@dweomer/events";
import { type Grant, type Holder, holderText } from "../stores/store";

const DELETED = refuse("not-found", "The DM has deleted this table.");
const REMOVED = refuse("forbidden", "The DM has removed your seat.");
const RENEWED = refuse("forbidden", "This link has been replaced by a new one. Ask the DM for it.");
const RENEWED_INVITATION = refuse("forbidden", "This invitation has been replaced by a new one. Ask the DM for it.");
const RENEWED_DM = refuse("forbidden", "This link has been replaced by a new one. The host's link lists it.");
const CLAIM_REPLACED = refuse("forbidden", "Another device has asked for that seat since this one did.");
const CLAIM_REFUSED = refuse("forbidden", "The DM did not give this device that seat.");

/** Explains why a holder's key no longer works, given the grants that the table has now. */
export function whyRevoked(grants: Grant[], former: Holder): Refused {
  const hasKey = (wanted: Holder): boolean => grants.some(({ holder }) => holderText(holder) === holderText(wanted));
  if (grants.length === 0) return DELETED;
  if ("seat" in former && !hasKey({ role: "player", seat: former.seat })) return REMOVED;
  if (former.role === "claimant") return hasKey(former) ? CLAIM_REPLACED : CLAIM_REFUSED;
  if (former.role === "invite") return RENEWED_INVITATION;
  return former.role === "dm" ? RENEWED_DM : RENEWED;
}
