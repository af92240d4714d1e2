import {
  type CharacterEvent,
  DM,
  type Entry,
  type Event,
  type EventOf,
  type Roll,
  SIDES,
  type Viewer,
  type Visibility,
} from "@dweomer/events";
import type { Character } from "../state";
import { isMoreVisible, lessVisible, visibilityOf } from "../visibility";
import type { Moment } from "./moment";

// The one place that says what the party may see of an entry. Everything is secret unless it is listed here.

const SEEN_OF_THE_TABLE: Event["type"][] = [
  "table.opened",
  "seat.taken",
  "seat.removed",
  "table.closed",
  "table.reopened",
  "log.ended",
  "dice.set",
  "history.rewound",
  "dispute.raised",
  "dispute.settled",
  "session.began",
  "session.ended",
  "session.named",
  "options.changed",
  "rules.edited",
  "spells.added",
  "spells.removed",
  "combat.began",
  "initiative.rolled",
  "round.ended",
  "combat.ended",
  "camp.ambushed",
  "camp.resumed",
  "camp.struck",
  "downtime.began",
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

/** Of a masked character they see these whole, since nothing in them is a secret. */
const SEEN_OF_THE_MASKED: Event["type"][] = [
  "character.retired",
  "character.recalled",
  "character.cleared",
  "fighter.joined",
  "fighter.placed",
  "fighter.acted",
  "fighter.left",
];

/** Of an open character they see these whole, as well as all those above. */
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
  "character.lent",
  "caster.removed",
  "casting.timed",
  "effect.began",
  "effect.timed",
  "effect.ended",
  "dice.kept",
  "plan.ended",
  "plans.kept",
] satisfies CharacterEvent["type"][]);

export type Glimpse = {
  type: (typeof GLIMPSED)[number];
  character: string;
  masked: true;
};

/** An event as one reader sees it. */
export type Seen = Event | Glimpse;

/** An entry that changes a character's visibility is seen by the lesser of the two. */
export function visibilityAt({ entry, before, after, stands }: Moment, id: string): Visibility {
  const sides = [before, after].flatMap(({ game }) => game.characters[id] ?? []);
  const atMost = sides.length === 0 ? "hidden" : (entry.copy?.veiled?.[id] ?? "open");
  return sides.map((character) => visibilityOf(character, stands)).reduce(lessVisible, atMost);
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
  if (visibility !== "hidden" && SEEN_OF_THE_MASKED.includes(type)) return event;
  if (visibility === "open") return SEEN_OF_THE_OPEN.has(type) ? withoutStrangers(moment, event) : undefined;
  const glimpsed = GLIMPSED.find((each) => each === type);
  return visibility === "masked" && glimpsed ? { type: glimpsed, character, masked: true } : undefined;
}

/** Dice are seen if they are an open character's, a seat's, the DM's open ones, or those of a side that is in sight. */
function rollsInSight(moment: Moment, who: string): boolean {
  const { entry, after } = moment;
  if (entry.events.some((event) => event.type === "dice.rolled" && event.secret)) return false;
  const isThere = ({ id, fighter }: Character): boolean =>
    fighter?.side === who && visibilityAt(moment, id) !== "hidden";
  if (SIDES.some((side) => side === who)) return Object.values(after.game.characters).some(isThere);
  const isPerson = who === DM || (who in after.room.seats && !after.game.characters[who]);
  return isPerson || visibilityAt(moment, who) === "open";
}

function seenOfDropped(moment: Moment, { type, toldToParty, shown }: EventOf<"command.dropped">): Event | undefined {
  const withdrawn = Object.entries(shown).some(([id, needed]) => isMoreVisible(needed, visibilityAt(moment, id)));
  return toldToParty && !withdrawn ? { type, told: toldToParty, shown: {} } : undefined;
}

function seenOfTable(moment: Moment, event: Exclude<Event, CharacterEvent>): Event | undefined {
  if (event.type === "command.dropped") return seenOfDropped(moment, event);
  if (event.type === "log.continued") return { ...event, state: {} };
  if (event.type === "dice.rolled") return rollsInSight(moment, event.who) ? event : undefined;
  if (event.type === "side.rolled") return rollsInSight(moment, event.side) ? event : undefined;
  if (event.type === "camp.made")
    return { ...event, camp: { began: event.camp.began, restful: event.camp.restful, characters: [], watches: [] } };
  return SEEN_OF_THE_TABLE.includes(event.type) ? event : undefined;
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
  if (entry.copy?.secret && viewer.role !== "dm") return entry.events.map(() => undefined);
  // The clock stops wherever something falls due, so its stops would betray a hidden character's business.
  const lastStop = entry.events.findLast((event) => event.type === "clock.advanced");
  return entry.events.map((event) => {
    if (event.type === "chat.said") return hears(entry, viewer) ? event : undefined;
    if (event.type === "clock.advanced") return event === lastStop ? event : undefined;
    if (viewer.role === "dm") return event;
    if ("character" in event) return seenOfCharacter(moment, event);
    return seenOfTable(moment, event);
  });
}

/** The events of a command's answer. The clock's move comes first, so that its place among the rest says nothing. */
export function eventsOf(moment: Moment, viewer: Viewer): Seen[] {
  const seen = seenBy(moment, viewer).filter((event) => event !== undefined);
  const isClock = (event: Seen): number => Number(event.type === "clock.advanced");
  return seen.sort((one, other) => isClock(other) - isClock(one));
}

export function rollsSeenBy(moment: Moment, viewer: Viewer): Roll[] {
  return moment.entry.rolls.filter(({ who }) => viewer.role === "dm" || rollsInSight(moment, who));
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
