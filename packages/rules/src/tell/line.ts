import { type Event, isRoomEvent, type Line, type Prose, rewindOf, type Viewer } from "@dweomer/events";
import { evolveGame } from "../evolve/game";
import { present } from "../present";
import { total } from "../price";
import { kindOf } from "../room/evolve";
import { type Account, sentencesOf } from "./account";
import { clauseOf } from "./clauses";
import { correctionOf } from "./corrections";
import { markOf } from "./marks";
import type { Moment } from "./moment";
import { joined } from "./prose";
import { nameSeenBy, rollsSeenBy, type Seen, seenBy, unseenPart } from "./secrecy";
import { netSums, spendingOf, sumOf } from "./sums";
import { tableSentence } from "./table-sentences";

const INTERLUDES: Partial<Record<Event["type"], Account["interlude"]>> = {
  "camp.made": "camp",
  "camp.resumed": "camp",
  "downtime.began": "downtime",
};

/** Walks the entry's events, telling only those that are seen, each against the game just before it. */
function gather(moment: Moment, viewer: Viewer, seen: (Seen | undefined)[]): [Prose[], Map<string, Account>] {
  const { entry, before, after } = moment;
  const sentences: Prose[] = [];
  const accounts = new Map<string, Account>();
  const nameOf = (id: string | undefined): string | undefined => nameSeenBy(moment, viewer, id);
  const interlude = entry.events.map(({ type }) => INTERLUDES[type]).find(Boolean);
  let { game } = before;
  for (const [index, whole] of entry.events.entries()) {
    const event = seen[index];
    const next = isRoomEvent(whole) ? game : evolveGame(game, whole, entry.seq);
    if (event && "character" in event) {
      const id = event.character;
      const character = present(game.characters[id] ?? next.characters[id], "character to tell of");
      const { name } = after.game.characters[id] ?? character;
      const account = accounts.get(id) ?? { name, clauses: [], spent: {}, sums: [], ruled: false, interlude };
      accounts.set(id, account);
      const prose = clauseOf(event, { character, clock: game.clock, room: after.room, ruled: account.ruled, nameOf });
      if (prose) account.clauses.push({ type: event.type, prose });
      if (!("masked" in event)) {
        const sum = sumOf(event, character);
        if (interlude === "downtime" && sum)
          account.sums = netSums(before.game.characters[id] ?? character, after.game.characters[id] ?? character);
        else if (sum) account.sums.push(sum);
        account.spent = total(account.spent, spendingOf(event));
        account.ruled ||= event.type === "dm.ruled";
      }
    } else if (event) sentences.push(tableSentence(event, moment));
    game = next;
  }
  return [sentences, accounts];
}

function unlessEmpty<Each>(list: Each[]): Each[] | undefined {
  return list.length > 0 ? list : undefined;
}

/**
 * An entry as one reader may see it: a line of prose, with every die and sum under it. A preview passes `tells`, to leave
 * out the events that depend on a roll.
 */
export function lineOf(moment: Moment, viewer: Viewer, tells?: (index: number) => boolean): Line {
  const { entry, after, stands } = moment;
  const { seq, at, by, events, batch, copy } = entry;
  const kind = kindOf(entry);
  const seen = seenBy(moment, viewer).map((event, index) => (tells?.(index) === false ? undefined : event));
  const [tableSentences, accounts] = gather(moment, viewer, seen);
  const dropped = seen.find((event) => event?.type === "command.dropped")?.told;
  const rolls = dropped ? [] : rollsSeenBy(moment, viewer);
  const told = [...accounts.values()];
  const sentences = [...tableSentences, ...sentencesOf(told)].filter((sentence) => sentence.length > 0);
  if (sentences.length === 0 && (viewer.role !== "dm" || kind === "chat"))
    return { seq, kind: "secret", undone: false };

  return {
    seq,
    kind,
    undone: kind === "play" && stands !== undefined && !stands(seq),
    at,
    clock: after.game.clock,
    by,
    characters: dropped?.characters ?? [...accounts.keys()],
    prose: sentences.length > 0 ? joined(sentences, " ") : ["Nothing changes."],
    rolls: unlessEmpty(rolls),
    sums: unlessEmpty(
      told.flatMap(({ name, sums }) => (told.length > 1 ? sums.map((sum) => ({ who: name, ...sum })) : sums)),
    ),
    ruling: told.some(({ ruled }) => ruled) || undefined,
    unseen: viewer.role === "dm" ? unseenPart(moment) : undefined,
    to: events.find((event) => event.type === "chat.said")?.to,
    total: seen.find((event) => event?.type === "dice.rolled")?.total,
    rewoundTo: rewindOf(entry)?.to,
    batch,
    origin: copy?.origin,
    corrected: correctionOf(copy, rolls),
    dropped: dropped?.why,
    disputes: events.find((event) => event.type === "dispute.raised")?.origin,
    mark: markOf(
      moment,
      seen.filter((event) => event !== undefined),
    ),
  };
}
