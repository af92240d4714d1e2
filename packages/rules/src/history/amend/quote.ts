import { type Entry, type EventOf, originOf, type Quote, type Viewer } from "@dweomer/events";
import { linesOf } from "../../audience/lines/line";
import { SPECTATOR, THE_DM } from "../../audience/secrets/seen-moment";
import type { Moment } from "../../engine/scene/moment";
import { present } from "../../engine/state/present";
import { targetsOf } from "../../engine/state/targets";
import { lessVisible } from "../../engine/state/visibility";

export function droppingOf({ events: [event] }: Entry): EventOf<"command.dropped"> | undefined {
  return event?.type === "command.dropped" ? event : undefined;
}

function mentionedIn({ entry, before }: Moment): string[] {
  const ids = entry.events.flatMap((event) => {
    if (event.type === "dice.rolled") return [event.who];
    if (event.type === "cast.activated") return [event.character, ...targetsOf(event.manner)];
    if (!("character" in event)) return [];
    const others = "cause" in event ? [event.cause?.by] : event.type === "spell.resolved" ? event.targets : undefined;
    return [event.character, ...targetsOf(before.game.characters[event.character]?.casting), ...(others ?? [])];
  });
  return [...new Set(ids)].filter((id) => id !== undefined);
}

/** Whoever the party saw in a line only by a reveal, since that reveal may yet be taken back. */
function shownIn(moment: Moment): Quote["shown"] {
  const { entry, before, after } = moment;
  const shown: Quote["shown"] = {};
  for (const id of mentionedIn(moment)) {
    const character = after.game.characters[id] ?? before.game.characters[id];
    if (character?.reveals.length) shown[id] = lessVisible(character.visibility, entry.copy?.veiled?.[id] ?? "open");
  }
  return shown;
}

/** How a game entry reads to each audience. A dropped one reads as it did before. */
export function quoteOf(moment: Moment): Quote {
  const origin = originOf(moment.entry);
  const wording = ({ prose, characters }: Quote["told"]): Quote["told"] => ({ prose, characters });
  const dropped = droppingOf(moment.entry);
  if (dropped) {
    const { told, toldToParty, shown } = dropped;
    return { origin, told: wording(told), toldToParty: toldToParty && wording(toldToParty), shown };
  }
  const lineFor = linesOf(moment);
  const toldTo = (viewer: Viewer): Quote["toldToParty"] => {
    const line = lineFor(viewer);
    return line.kind === "secret" ? undefined : wording(line);
  };
  return { origin, told: present(toldTo(THE_DM), "line"), toldToParty: toldTo(SPECTATOR), shown: shownIn(moment) };
}

/** The event that holds the place of an entry that no longer stands. */
export function dropping(origin: Moment, why: string, whyForParty = why): EventOf<"command.dropped"> {
  const { told, toldToParty, shown } = quoteOf(origin);
  return {
    type: "command.dropped",
    told: { ...told, why },
    toldToParty: toldToParty && { ...toldToParty, why: whyForParty },
    shown,
  };
}
