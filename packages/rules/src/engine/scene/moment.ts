import type { Entry, Event } from "@dweomer/events";
import type { Character } from "../state/character";
import type { Game } from "../state/game";
import type { Hindsight } from "../state/visibility";
import type { Table } from "./table";

/** An event, with the part of the state just before it that its sentence needs. */
export interface Applied {
  event: Event;
  clock: number;
  /** The event's character just before it or, if the event adds them, just after. */
  character?: Character;
}

/** An entry with the table on either side of it. Storing, narration and patches all work from this one pass. */
export interface Moment {
  entry: Entry;
  before: Table;
  after: Table;
  /** One for each of the entry's events. */
  applied: Applied[];
  /** Needed once later entries may have rewound it. */
  hindsight?: Hindsight;
}

export function appliedBetween(before: Game, event: Event, after: Game): Applied {
  const id = "character" in event ? event.character : undefined;
  const character = id === undefined ? undefined : (before.characters[id] ?? after.characters[id]);
  return { event, clock: before.clock, character };
}
