import { type Refused, refuse, type Viewer } from "@dweomer/events";
import { type Grant, holderText } from "../stores/store";

const DELETED = refuse("not-found", "The DM has deleted this table.");
const REMOVED = refuse("forbidden", "The DM has removed your seat.");
const RENEWED = refuse("forbidden", "This link has been replaced by a new one. Ask the DM for it.");

/** Explains why a viewer's key no longer works, given the grants that the table has now. */
export function whyRevoked(grants: Grant[], viewer: Viewer): Refused {
  if (grants.length === 0) return DELETED;
  return grants.some(({ holder }) => holderText(holder) === holderText(viewer)) ? RENEWED : REMOVED;
}
