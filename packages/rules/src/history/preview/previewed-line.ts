import type { Event, ForeseenLine, Line, ToldLine, Viewer } from "@dweomer/events";
import { lineOf, narrate } from "../../audience/lines/line";
import { seenMoment } from "../../audience/secrets/seen-moment";
import type { Moment } from "../../engine/scene/moment";
import { present } from "../../engine/state/present";
import { areAlike } from "./changes";
import type { Suppositions } from "./suppose";

/** For each item of the first list, whether every list has it. A repeated item must be repeated in them all. */
function shared(lists: unknown[][]): boolean[] {
  const numbered = (list: unknown[]): string[] => {
    const times = new Map<string, number>();
    return list.map((each) => {
      const text = JSON.stringify(each);
      times.set(text, (times.get(text) ?? 0) + 1);
      return `${times.get(text)} ${text}`;
    });
  };
  const [first = [], ...others] = lists.map(numbered);
  const sets = others.map((list) => new Set(list));
  return first.map((each) => sets.every((set) => set.has(each)));
}

/** A line adds these up, and part of a total would pass for the whole. */
function totalOf(event: Event): string | undefined {
  if ("pool" in event) return `${event.character}/${event.pool}`;
  if (event.type === "clock.advanced") return event.type;
  return event.type === "hp.burned" || event.type === "hp.healed" ? `${event.character}/${event.type}` : undefined;
}

function certainEvents(moments: Moment[], isDoubted: (id: string) => boolean): boolean[] {
  const lists = moments.map(({ entry }) => entry.events);
  const sureOfTotals = new Map<string, boolean>();
  const isSure = (total: string): boolean => {
    // Of the clock's stops, only the last is told.
    const told = (list: Event[]): Event[] =>
      list.filter((event) => totalOf(event) === total).slice(total === "clock.advanced" ? -1 : 0);
    if (!sureOfTotals.has(total)) sureOfTotals.set(total, areAlike(lists.map(told)));
    return sureOfTotals.get(total) === true;
  };
  const inAll = shared(lists);
  return (lists[0] ?? []).map((event, index) => {
    if ("character" in event && isDoubted(event.character)) return false;
    const total = totalOf(event);
    return total === undefined ? inAll[index] === true : isSure(total);
  });
}

function narrateOnly(moment: Moment, viewer: Viewer, certain: boolean[]): Line {
  const seen = seenMoment(moment, viewer);
  const steps = seen.steps.filter(({ index }) => certain[index]);
  return narrate(seen, steps);
}

function isTold(line: Line): line is ToldLine {
  return line.kind !== "secret";
}

/** The line at `index` of each run, cut down to what they agree on. No supposed face is left in it. */
export function previewedLine(
  { runs, lacking, doubted }: Suppositions,
  index: number,
  viewer: Viewer,
): ForeseenLine | undefined {
  const moments = runs.map((run) => present(run[index], "entry to foresee"));
  const moment = present(moments[0], "run");
  const { seq } = moment.entry;
  const lines = moments.map((each) => lineOf(each, viewer)).filter(isTold);
  const [first] = lines;
  if (!first) return undefined;

  const isDoubted = (id: string): boolean => (doubted.get(id) ?? Infinity) <= seq;
  const partial = !areAlike(lines.map(({ prose }) => prose)) || first.characters.some(isDoubted);
  const certain = partial ? certainEvents(moments, isDoubted) : undefined;
  const cut = certain ? narrateOnly(moment, viewer, certain) : first;
  const line =
    isTold(cut) && certain?.includes(true) !== false ? cut : { ...first, prose: [], sums: [], mark: undefined };

  const supposed = new Set(lacking.filter((lack) => lack.seq === seq).map(({ die }) => `${die.who}/${die.purpose}`));
  const sureRolls = shared(lines.map(({ rolls = [] }) => rolls));
  const sumsOf = ({ sums = [] }: ToldLine): unknown[] => sums.map(({ of, text }) => [of, text]);
  const sureSums = shared([line, ...lines].map(sumsOf));
  const agreedOn = <Key extends keyof ToldLine>(key: Key): ToldLine[Key] | undefined =>
    areAlike(lines.map((each) => each[key])) ? first[key] : undefined;
  const { corrected } = first;
  return {
    ...line,
    unseen: first.unseen,
    partial: partial || undefined,
    clock: agreedOn("clock") ?? moment.before.game.clock,
    total: agreedOn("total"),
    rolls: first.rolls?.filter(({ who, purpose }, place) => sureRolls[place] && !supposed.has(`${who}/${purpose}`)),
    sums: line.sums?.filter((_, place) => sureSums[place]),
    corrected: corrected?.how === "reroll" ? { ...corrected, note: "it was rolled again" } : agreedOn("corrected"),
  };
}
