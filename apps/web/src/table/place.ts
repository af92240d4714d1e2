import { createStore } from "../ui/store";

/** Where in a table its reader is. Each field is a parameter of the address, and with none it is the live table. */
export interface Place {
  /** The replay, at this line. */
  at?: number;
  /** The replay shows play as it happened, with its rewinds. */
  happened?: boolean;
  /** That session's page. */
  session?: number;
  /** The overlay for a stream. */
  overlay?: boolean;
  /** The DM's screen, with the links to hand out. */
  invite?: boolean;
}

export function placeIn(search: string): Place {
  const given = new URLSearchParams(search);
  const whole = (name: string): number | undefined => Number(given.get(name)?.match(/^\d{1,9}$/)) || undefined;
  const [happened, overlay, invite] = ["happened", "overlay", "invite"].map((name) => given.has(name));
  return { at: whole("at"), session: whole("session"), happened, overlay, invite };
}

export function searchOf(place: Place): string {
  const parts = Object.entries(place).flatMap(([name, value]) =>
    value === true ? name : value ? `${name}=${value}` : [],
  );
  return parts.length > 0 ? `?${parts.join("&")}` : "";
}

/** The room sets it from the address as it opens. */
export const place = createStore<Place>({});

export function goTo(next: Place): void {
  history.replaceState(null, "", location.pathname + searchOf(next) + location.hash);
  place.set(next);
}
