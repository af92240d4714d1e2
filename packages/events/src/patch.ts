/** A JSON merge patch (RFC 7396): objects merge, null removes, and anything else replaces. Views hold no nulls. */
export type Patch = Record<string, unknown>;

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What turns `before` into `after`, or undefined if they are alike. Shared parts are skipped unread. */
export function diff(before: object, after: object): Patch | undefined {
  const was = before as Record<string, unknown>;
  const now = after as Record<string, unknown>;
  let patch: Patch | undefined;
  for (const key in now) {
    const change = changeOf(was[key], now[key]);
    if (change === undefined) continue;
    patch ??= {};
    patch[key] = change;
  }
  for (const key in was) {
    if (was[key] === undefined || key in now) continue;
    patch ??= {};
    patch[key] = null;
  }
  return patch;
}

function changeOf(was: unknown, now: unknown): unknown {
  if (was === now) return undefined;
  if (isObject(was) && isObject(now)) return diff(was, now);
  if (Array.isArray(was) && Array.isArray(now) && !diff(was, now)) return undefined;
  return now ?? null;
}

/** Leaves `target` as it is, and shares with it whatever the patch does not touch. */
export function applyPatch<Target extends object>(target: Target, patch: Patch | undefined): Target {
  if (!patch) return target;
  const patched = { ...target } as Record<string, unknown>;
  for (const [key, change] of Object.entries(patch)) {
    const was = patched[key];
    if (change === null) delete patched[key];
    else patched[key] = isObject(was) && isObject(change) ? applyPatch(was, change) : change;
  }
  return patched as Target;
}
