import { type CasterRecap, originOf, type Recap, type Session, type ToldLine, type Viewer } from "@dweomer/events";
import { narrate } from "../../audience/lines/line";
import { spendingOf } from "../../audience/lines/sums";
import type { Seen } from "../../audience/secrets/seen-events";
import type { SeenMoment } from "../../audience/secrets/seen-moment";
import { seenMoment } from "../../audience/secrets/seen-moment";
import type { Moment } from "../../engine/scene/moment";
import type { Table } from "../../engine/scene/table";
import { total } from "../../engine/text/price";
import { plainText } from "../../engine/text/prose";
import { kindOf } from "../../features/room/evolve";

/** A blow that leaves this share of a character's hit points, or less, is a close call. */
const CLOSE_SHARE = 1 / 4;

const RECAPPED: Seen["type"][] = [
  "cast.released",
  "cast.failed",
  "cast.interrupted",
  "pool.paid",
  "pool.spent",
  "pool.refunded",
  "hp.burned",
  "coins.paid",
];

function isCloseCall({ after }: SeenMoment, event: Seen): boolean {
  const character = "character" in event ? after.game.characters[event.character] : undefined;
  if (!character || character.fighter?.side === "foes") return false;
  if (event.type === "hp.lost") return character.sight === "open" && character.hp.now <= character.hp.max * CLOSE_SHARE;
  if ("harm" in event) return event.harm === "score" || event.harm === "wits";
  return event.type === "hp.burned" || event.type === "character.collapsed" || event.type === "character.died";
}

function count(casters: CasterRecap[], { before, after }: SeenMoment, event: Seen): void {
  if (!("character" in event) || !RECAPPED.includes(event.type)) return;
  const { character } = event;
  const name = (after.game.characters[character] ?? before().game.characters[character])?.name ?? character;
  let caster = casters.find((each) => each.character === character);
  if (!caster) {
    caster = { character, name, released: 0, lost: 0, spells: [], spent: {} };
    casters.push(caster);
  }
  if (event.type === "cast.released") caster.released += 1;
  if (event.type === "cast.failed" || event.type === "cast.interrupted") caster.lost += 1;
  if ("masked" in event) return;
  caster.spent = total(caster.spent, spendingOf(event) ?? {});
  if (event.type !== "cast.released") return;
  const { twist } = event;
  if (twist) caster.twisted = { ...caster.twisted, [twist]: (caster.twisted?.[twist] ?? 0) + 1 };
  const used = caster.spells.find(({ spell }) => spell === event.spell);
  if (used) used.times += 1;
  else caster.spells.push({ spell: event.spell, times: 1 });
}

/** What a correction did to a line, whether of that line or of an earlier one. */
function correctionIn({ corrected, dropped, changedFrom }: ToldLine): string | undefined {
  if (dropped && corrected?.how !== "strike") return "it was dropped";
  return changedFrom ? `it used to read “${plainText(changedFrom)}”` : corrected?.note;
}

/** Sums up a session from what its reader may see. `start` is the table as it began, and `moments` run to its `through`. */
export async function recapOf(
  session: Session,
  start: Table,
  moments: AsyncIterable<Moment>,
  viewer: Viewer,
): Promise<Omit<Recap, "table">> {
  const recap: Omit<Recap, "table" | "clock"> = { session, casters: [], closeCalls: [], corrections: [], moments: [] };
  let span: Recap["clock"] | undefined;
  for await (const moment of moments) {
    const origin = originOf(moment.entry);
    if (kindOf(moment.entry) !== "play" || origin < session.first || origin > session.last) continue;
    const seen = seenMoment(moment, viewer);
    const line = narrate(seen);
    if (line.kind === "secret" || line.undone) continue;
    const { seq, clock, prose, mark } = line;
    const events = seen.steps.map(({ event }) => event);
    span = { from: span?.from ?? moment.before.game.clock, to: clock };
    for (const event of events) count(recap.casters, seen, event);
    if (events.some((event) => isCloseCall(seen, event))) recap.closeCalls.push({ seq, clock, prose });
    const note = correctionIn(line);
    if (note) recap.corrections.push({ seq, clock, prose, note });
    if (mark) recap.moments.push({ ...mark, seq, clock: moment.before.game.clock });
  }
  for (const { spells } of recap.casters) spells.sort((one, other) => other.times - one.times);
  return { ...recap, clock: span ?? { from: start.game.clock, to: start.game.clock } };
}
