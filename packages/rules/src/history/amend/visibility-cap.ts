import type { Command, Copy, Entry, EventOf, Viewer, Visibility } from "@dweomer/events";
import { lineOf } from "../../audience/lines/line";
import { SPECTATOR, seenMoment, THE_DM } from "../../audience/secrets/seen-moment";
import { visibilityAt } from "../../audience/secrets/sight";
import type { Moment } from "../../engine/scene/moment";
import type { Table } from "../../engine/scene/table";
import { isMoreVisible, lessVisible } from "../../engine/state/visibility";
import { subjectsOf } from "../../features/permit";

export const NO_LONGER_STANDS = "It can no longer be done.";

function presentAt({ before, after }: Moment): string[] {
  return Object.keys({ ...before.game.characters, ...after.game.characters });
}

export function droppingOf({ events: [event] }: Entry): EventOf<"command.dropped"> | undefined {
  return event?.type === "command.dropped" ? event : undefined;
}

/** Caps a replayed entry's visibility at that of its original. */
export function visibilityCap(copy: Moment, origin: Moment): Pick<Copy, "secret" | "veiled"> {
  const seen = { ...origin.entry.copy?.veiled };
  for (const id of presentAt(origin)) seen[id] = visibilityAt(origin, id);
  // The cap stays on whoever has gone, since a later correction may bring them back in the open.
  const present = new Set(presentAt(copy));
  const veiled = Object.entries(seen).filter(([id, was]) =>
    isMoreVisible(present.has(id) ? visibilityAt(copy, id) : "open", was),
  );
  return {
    secret: (origin.entry.events.length > 0 && seenMoment(origin, SPECTATOR).steps.length === 0) || undefined,
    veiled: veiled.length > 0 ? Object.fromEntries(veiled) : undefined,
  };
}

/** The table as a copy left it, with its characters no more visible than they were at its origin. */
export function cappedTable({ entry, after }: Moment): Table {
  const characters = { ...after.game.characters };
  for (const [id, atMost] of Object.entries(entry.copy?.veiled ?? {})) {
    const character = characters[id];
    if (character) characters[id] = { ...character, visibility: lessVisible(character.visibility, atMost) };
  }
  return { ...after, game: { ...after.game, characters } };
}

/** A refusal can name any number of those whom it is about, so the party hears it only if it sees them whole. */
export function mayHearWhy(command: Command, origin: Moment, { game }: Table): boolean {
  const about = [...subjectsOf(command), ...("target" in command && command.target ? [command.target] : [])];
  const isOpen = (id: string): boolean =>
    visibilityAt(origin, id) === "open" && game.characters[id]?.visibility === "open";
  return about.length > 0 && about.every(isOpen);
}

function mentionedIn({ entry, before }: Moment): Set<string | undefined> {
  return new Set(
    entry.events.flatMap((event) => {
      if (event.type === "dice.rolled") return [event.who];
      if (event.type === "cast.activated") return [event.character, event.manner.target];
      return "character" in event ? [event.character, before.game.characters[event.character]?.casting?.target] : [];
    }),
  );
}

/** Records how a line read to each audience, since the game that it was told against is gone. */
export function dropping(origin: Moment, why: string, whyForParty: string): EventOf<"command.dropped"> {
  const earlier = droppingOf(origin.entry);
  if (earlier) {
    const { told, toldToParty } = earlier;
    return { ...earlier, told: { ...told, why }, toldToParty: toldToParty && { ...toldToParty, why: whyForParty } };
  }
  const epitaph = (viewer: Viewer, reason: string): EventOf<"command.dropped">["toldToParty"] => {
    const line = lineOf(origin, viewer);
    return line.kind === "secret" ? undefined : { prose: line.prose, characters: line.characters, why: reason };
  };
  const told = epitaph(THE_DM, why);
  if (!told) throw new Error("A game entry was kept from the DM.");
  // Whoever the party saw only by a reveal: that reveal may yet be taken back.
  const mentioned = mentionedIn(origin);
  const shown: Record<string, Visibility> = {};
  for (const id of presentAt(origin)) {
    const character = origin.after.game.characters[id] ?? origin.before.game.characters[id];
    if (!character?.reveals.length || !mentioned.has(id)) continue;
    shown[id] = lessVisible(character.visibility, origin.entry.copy?.veiled?.[id] ?? "open");
  }
  return { type: "command.dropped", told, toldToParty: epitaph(SPECTATOR, whyForParty), shown };
}
