import { createHash } from "node:crypto";
import type { Claim } from "@dweomer/events";
import type { Grant } from "../stores/store";

/** A claim is only a key that opens nothing yet. It is named by a digest, so that the key stays on its device. */
export function claimOf(key: string, seat: string): Claim {
  const digest = createHash("sha256").update(key).digest();
  return { id: digest.toString("hex", 0, 12), seat, code: String(1_000 + (digest.readUInt32BE(12) % 9_000)) };
}

export function claimsIn(grants: Grant[]): Claim[] {
  return grants
    .flatMap(({ key, holder }) => (holder.role === "claimant" ? claimOf(key, holder.seat) : []))
    .sort((a, b) => a.seat.localeCompare(b.seat));
}
