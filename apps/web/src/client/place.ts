import { createStore } from "../ui/store";

const DIALOGS = ["invite", "sessions", "rules", "home-screen"] as const;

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
  /** The live table, with that dialog open. */
  dialog?: (typeof DIALOGS)[number];
  /** The system that the rules open at. */
  chapter?: string;
}

export function placeIn(search: string): Place {
  const given = new URLSearchParams(search);
  const whole = (name: string): number | undefined => Number(given.get(name)?.match(/^\d{1,9}$/)) || undefined;
  const [happened, overlay] = [given.has("happened"), given.has("overlay")];
  const dialog = DIALOGS.find((name) => name === given.get("dialog"));
  const chapter = given.get("chapter")?.match(/^[a-z-]+$/)?.[0];
  return { at: whole("at"), session: whole("session"), happened, overlay, dialog, chapter };
}

export function searchOf(place: Place): string {
  const parts = Object.entries(place).flatMap(([name, value]) =>
    value === true ? name : value ? `${name}=${value}` : [],
  );
  return parts.length > 0 ? `?${parts.join("&")}` : "";
}

/** It is set from the address as the table opens. */
export const place = createStore<Place>({});

export function goTo(next: Place): void {
  history.replaceState(null, "", location.pathname + searchOf(next) + location.hash);
  place.set(next);
}
