import type { Command, Copy, Visibility } from "@dweomer/events";
import { SPECTATOR, seenMoment } from "../../audience/secrets/seen-moment";
import { visibilityAt } from "../../audience/secrets/sight";
import type { Moment } from "../../engine/scene/moment";
import type { Table } from "../../engine/scene/table";
import { targetsIn } from "../../engine/state/targets";
import { isMoreVisible, lessVisible } from "../../engine/state/visibility";
import { subjectsOf } from "../../features/permit";

export const NO_LONGER_STANDS = "It can no longer be done.";

export function presentAt({ before, after }: Moment): string[] {
  return Object.keys({ ...before.game.characters, ...after.game.characters });
}

/** Caps a replayed entry's visibility at that of its first playing, whatever the versions in between have shown. */
export function visibilityCap(copy: Moment, origin: Moment): Pick<Copy, "secret" | "veiled" | "firstSeen"> {
  const { secret, veiled, firstSeen } = origin.entry.copy ?? {};
  const seen = { ...veiled };
  for (const id of presentAt(origin)) seen[id] = visibilityAt(origin, id);
  const seenWhere = (holds: (id: string, was: Visibility) => boolean): Copy["veiled"] => {
    const found = Object.entries({ ...seen, ...firstSeen }).filter(([id, was]) => holds(id, was));
    return found.length > 0 ? Object.fromEntries(found) : undefined;
  };
  const present = new Set(presentAt(copy));
  const isUnseen = (): boolean => origin.entry.events.length > 0 && seenMoment(origin, SPECTATOR).steps.length === 0;
  return {
    secret: firstSeen ? secret : isUnseen() || undefined,
    // The cap stays on whoever has gone, since a later correction may bring them back in the open.
    veiled: seenWhere((id, was) => isMoreVisible(present.has(id) ? visibilityAt(copy, id) : "open", was)),
    firstSeen: seenWhere((id, was) => isMoreVisible(was, visibilityAt(copy, id))),
  };
}

/** For a line that is itself corrected. The party never saw its new words, so it is capped at what they see of it now. */
export function withoutFirstSeen(line: Moment): Moment {
  const { entry } = line;
  return { ...line, entry: { ...entry, copy: entry.copy && { ...entry.copy, firstSeen: undefined } } };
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

/** A refusal can quote its characters' numbers, so the party hears it only if all of them are open. */
export function mayHearWhy(command: Command, origin: Moment, { game }: Table): boolean {
  const about = [...subjectsOf(command), ...targetsIn(command), ...("by" in command && command.by ? [command.by] : [])];
  const isOpen = (id: string): boolean =>
    visibilityAt(origin, id) === "open" && game.characters[id]?.visibility === "open";
  return about.length > 0 && about.every(isOpen);
}
