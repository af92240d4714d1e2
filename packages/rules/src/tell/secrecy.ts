import {
  type CharacterEvent,
  DM,
  type Entry,
  type Event,
  type Roll,
  type Viewer,
  type Visibility,
} from "@dweomer/events";
import { isMoreVisible, lessVisible, visibilityOf } from "../visibility";
import type { Moment } from "./moment";

// The one place that says what the party may see of an entry. Everything is secret unless it is listed here.

const SEEN_OF_THE_TABLE: Event["type"][] = [
  "table.opened",
  "seat.taken",
  "dice.set",
  "history.rewound",
  "options.changed",
  "rules.edited",
];

/** Of a masked character the party learns that these happened, and none of their fields. */
const GLIMPSED = [
  "character.added",
  "cast.activated",
  "cast.focused",
  "cast.released",
  "cast.failed",
  "cast.cancelled",
  "cast.interrupted",
  "hp.lost",
  "sleep.began",
  "sleep.ended",
  "study.began",
  "study.ended",
  "character.collapsed",
  "character.recovered",
  "character.died",
  "character.revived",
] as const;

/** Of an open character they see these whole, as well as those above. */
const SEEN_OF_THE_OPEN = new Set<Event["type"]>([
  ...GLIMPSED,
  "character.renamed",
  "owner.changed",
  "abilities.changed",
  "armour.changed",
  "book.lost",
  "book.regained",
  "coins.counted",
  "coins.paid",
  "item.gained",
  "item.charged",
  "item.lost",
  "dm.ruled",
  "hp.burned",
  "hp.healed",
  "hp.set",
  "caster.added",
  "level.changed",
  "pool.sized",
  "pool.closed",
  "pool.paid",
  "pool.refunded",
  "pool.spent",
  "pool.restored",
  "pool.set",
  "spell.marked",
  "spell.studied",
  "spell.struck",
  "caster.noted",
  "release.begun",
  "release.faltered",
  "night.began",
  "night.filled",
] satisfies CharacterEvent["type"][]);

export type Glimpse = {
  type: (typeof GLIMPSED)[number];
  character: string;
  masked: true;
};

/** An event as one reader sees it. */
export type Seen = Event | Glimpse;

/** An entry that changes a character's visibility is seen by the lesser of the two. */
function visibilityAt({ before, after, stands }: Moment, id: string): Visibility {
  const was = before.game.characters[id];
  const now = visibilityOf(after.game.characters[id], stands);
  return was ? lessVisible(visibilityOf(was, stands), now) : now;
}

function isRevealed({ before, after, stands }: Moment, id: string): boolean {
  return isMoreVisible(
    visibilityOf(after.game.characters[id], stands),
    visibilityOf(before.game.characters[id], stands),
  );
}

/** An open character's event can point at another, who may be hidden. */
function withoutStrangers(moment: Moment, event: CharacterEvent): CharacterEvent {
  const unlessHidden = (id?: string): string | undefined =>
    id && visibilityAt(moment, id) !== "hidden" ? id : undefined;
  if (event.type === "cast.activated") {
    return { ...event, manner: { ...event.manner, target: unlessHidden(event.manner.target) } };
  }
  if (event.type === "item.gained")
    return { ...event, item: { ...event.item, author: unlessHidden(event.item.author) } };
  return event;
}

function seenOfCharacter(moment: Moment, event: CharacterEvent): Seen | undefined {
  const { type, character } = event;
  if (type === "visibility.changed") return isRevealed(moment, character) ? event : undefined;
  const visibility = visibilityAt(moment, character);
  if (visibility === "open") return SEEN_OF_THE_OPEN.has(type) ? withoutStrangers(moment, event) : undefined;
  const glimpsed = GLIMPSED.find((each) => each === type);
  return visibility === "masked" && glimpsed ? { type: glimpsed, character, masked: true } : undefined;
}

/** A whisper is for its two ends alone, even where neither is the DM. */
function endsOfWhisper({ by, events: [event] }: Entry): string[] | undefined {
  return event?.type === "chat.said" && event.to !== undefined ? [by, event.to] : undefined;
}

/** The seats whose line for this entry differs from a spectator's. */
export function confidants(entry: Entry): string[] {
  return [...new Set(endsOfWhisper(entry))].filter((end) => end !== DM);
}

function hears(entry: Entry, viewer: Viewer): boolean {
  const ends = endsOfWhisper(entry);
  return !ends || (viewer.role !== "spectator" && ends.includes(viewer.role === "dm" ? DM : viewer.seat));
}

/** For each of the entry's events, in order, what this reader sees of it. */
export function seenBy(moment: Moment, viewer: Viewer): (Seen | undefined)[] {
  const { entry } = moment;
  // The clock stops wherever something falls due, so its stops would betray a hidden character's business.
  const lastStop = entry.events.findLast((event) => event.type === "clock.advanced");
  return entry.events.map((event) => {
    if (event.type === "chat.said") return hears(entry, viewer) ? event : undefined;
    if (event.type === "clock.advanced") return event === lastStop ? event : undefined;
    if (viewer.role === "dm") return event;
    if ("character" in event) return seenOfCharacter(moment, event);
    return SEEN_OF_THE_TABLE.includes(event.type) ? event : undefined;
  });
}

/** The events of a command's answer. The clock's move comes first, so that its place among the rest says nothing. */
export function eventsOf(moment: Moment, viewer: Viewer): Seen[] {
  const seen = seenBy(moment, viewer).filter((event) => event !== undefined);
  const isClock = (event: Seen): number => Number(event.type === "clock.advanced");
  return seen.sort((one, other) => isClock(other) - isClock(one));
}

export function rollsSeenBy(moment: Moment, viewer: Viewer): Roll[] {
  return moment.entry.rolls.filter(({ who }) => viewer.role === "dm" || visibilityAt(moment, who) === "open");
}

/** The name that a reader may put to a character whom an entry only mentions. */
export function nameSeenBy(moment: Moment, viewer: Viewer, id: string | undefined): string | undefined {
  if (id === undefined || (viewer.role !== "dm" && visibilityAt(moment, id) === "hidden")) return undefined;
  return moment.after.game.characters[id]?.name;
}

/** How much of an entry is kept from the party, for the DM's information. */
export function unseenPart(moment: Moment): "all" | "part" | undefined {
  if (endsOfWhisper(moment.entry)) return undefined;
  const seen = seenBy(moment, { role: "spectator" });
  if (seen.every((event) => event === undefined)) return "all";
  const kept = moment.entry.events.some(
    (event, index) => "character" in event && (seen[index] === undefined || "masked" in seen[index]),
  );
  return kept ? "part" : undefined;
}
