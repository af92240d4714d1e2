import {
  type Command,
  DM,
  ENTRY_VERSION,
  type Entry,
  isRefused,
  type LaterAction,
  type Preview,
  type Refused,
  refuse,
  type Viewer,
} from "@dweomer/events";
import { type Amendment, amend, momentsOf } from "../amend/amend";
import { droppingOf, NO_LONGER_STANDS, THE_DM } from "../amend/veil";
import { decideWith } from "../decide/decide";
import { turnedAway } from "../decide/permit";
import { evolve } from "../evolve/table";
import { present } from "../present";
import type { Game, Table } from "../state";
import { lineOf } from "../tell/line";
import type { Moment } from "../tell/moment";
import { rollerName } from "../tell/names";
import { viewOf } from "../view/view";
import { visibilityOf } from "../visibility";
import { areAlike, changesOf } from "./changes";
import { foreseenLine } from "./foreseen-line";
import { type Suppositions, suppose } from "./suppose";

/** `index` is the place, in each run, of the line that the sender asked about. */
function previewOf(table: Table, sender: Viewer, supposed: Suppositions, index: number): Preview {
  const audience = sender.role === "dm" ? "dm" : "party";
  const views = supposed.runs.map((run) => viewOf(present(run.at(-1), "entry").after, audience));
  const characters = changesOf(viewOf(table, audience), views, (id) => supposed.doubted.has(id) && inSight(id));
  const { entry, after } = present(supposed.runs[0][index], "entry");
  function inSight(who: string): boolean {
    if (sender.role !== "player") return true;
    return who === sender.seat || visibilityOf(after.game.characters[who]) === "open";
  }
  const isCertain = areAlike(views) && Object.values(characters).every(({ unsure }) => unsure.length === 0);
  return {
    basedOn: table.seq,
    view: isCertain ? views[0] : undefined,
    clock: areAlike(views.map(({ clock }) => clock)) ? views[0]?.clock : undefined,
    characters,
    line: foreseenLine(supposed, index, sender),
    unrolled: supposed.lacking
      .filter(({ die, seq }) => seq === entry.seq && inSight(die.who))
      .map(({ die: { who, purpose, label, sides } }) => ({
        key: `${who}/${purpose}`,
        label: `${rollerName(after, who)}: ${label}`,
        sides,
      })),
  };
}

/** How magic would tell on someone betrays their numbers, and a preview can be asked for again and again. */
function secretTarget({ game }: Table, sender: Viewer, command: Command): Refused | undefined {
  const releasing = command.type === "release" ? game.characters[command.character]?.casting : undefined;
  const target = "target" in command ? command.target : releasing?.target;
  if (sender.role === "dm" || !target || visibilityOf(game.characters[target]) === "open") return undefined;
  return refuse("forbidden", "Only the DM can preview what happens to that target.");
}

/** What a command would do, as far as that depends on no roll. For a rewind, `restored` is the game that it goes back to. */
export function foresee(
  table: Table,
  sender: Viewer,
  command: Command,
  at: number,
  restored?: Game,
): Preview | Refused {
  const refused = turnedAway(table, sender, command) ?? secretTarget(table, sender, command);
  if (refused) return refused;
  const by = sender.role === "player" ? sender.seat : DM;
  const supposed = suppose((findFace) => {
    const decision = decideWith(table, sender, { ...command, rollRest: true }, findFace);
    if (isRefused(decision)) return decision;
    const entry: Entry = { version: ENTRY_VERSION, seq: table.seq + 1, at, by, command, ...decision };
    return [{ entry, before: table, after: evolve(table, entry, restored) }];
  });
  return isRefused(supposed) ? supposed : previewOf(table, sender, supposed, 0);
}

function laterAction(supposed: Suppositions, origin: Moment, index: number): LaterAction[] {
  const line = lineOf(origin, THE_DM);
  if (line.kind === "secret") return [];
  const copies = supposed.runs.map((run) => present(run[index], "copy").entry);
  const whys = copies.map((copy) => droppingOf(copy)?.told.why);
  if (line.dropped && whys.every(Boolean)) return [];
  const { seq } = present(copies[0], "copy");
  const isDoubted = line.characters.some((id) => (supposed.doubted.get(id) ?? Infinity) < seq);
  if (isDoubted || !areAlike(whys.map(Boolean))) return [{ line, fate: "unsure" }];
  if (whys[0]) return [{ line, fate: "dropped", why: areAlike(whys) ? whys[0] : NO_LONGER_STANDS }];
  const becomes = foreseenLine(supposed, index, THE_DM);
  const readsAlike = !becomes?.partial && areAlike([line, becomes].map((each) => [each?.prose, each?.sums]));
  return [{ line, fate: "kept", becomes: readsAlike ? undefined : becomes }];
}

export function foreseeAmendment(table: Table, amendment: Amendment): Preview | Refused {
  const supposed = suppose((findFace) => amend(table, amendment, findFace));
  if (isRefused(supposed)) return supposed;
  // A run holds the notice and the corrected line, and then these.
  const [, ...later] = momentsOf(table, amendment.past);
  return {
    ...previewOf(table, THE_DM, supposed, 1),
    later: later.flatMap((origin, index) => laterAction(supposed, origin, index + 2)),
  };
}
