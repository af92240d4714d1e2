import {
  type Command,
  isRefused,
  type LaterAction,
  type Preview,
  type Refused,
  refuse,
  type Viewer,
} from "@dweomer/events";
import { lineOf } from "../../audience/lines/line";
import { THE_DM } from "../../audience/secrets/seen-moment";
import { audienceOf } from "../../audience/secrets/seen-table";
import { viewOf } from "../../audience/views/view";
import type { Moment } from "../../engine/scene/moment";
import { rollerName } from "../../engine/scene/names";
import type { Table } from "../../engine/scene/table";
import type { Game } from "../../engine/state/game";
import { present } from "../../engine/state/present";
import { targetsIn, targetsOf } from "../../engine/state/targets";
import { visibilityOf } from "../../engine/state/visibility";
import { decide } from "../../features/decide";
import { turnedAway } from "../../features/permit";
import { type Amendment, amend } from "../amend/amend";
import { retold } from "../amend/copies";
import { originalsOf } from "../amend/past";
import { droppingOf } from "../amend/quote";
import { type Undoing, undo } from "../amend/undo";
import { NO_LONGER_STANDS } from "../amend/visibility-cap";
import { areAlike, changesOf } from "./changes";
import { previewedLine } from "./previewed-line";
import { type Suppositions, suppose } from "./suppose";

/** `index` is the place, in each run, of the line that the sender asked about. */
function previewOf(table: Table, sender: Viewer, supposed: Suppositions, index: number): Preview {
  const audience = audienceOf(sender);
  const views = supposed.runs.map((run) => viewOf(present(run.at(-1), "entry").after, audience));
  const { entry, after } = present(supposed.runs[0][index], "entry");
  function inSight(who: string): boolean {
    if (sender.role !== "player") return true;
    return who === sender.seat || visibilityOf(after.game.characters[who]) === "open";
  }
  const characters = changesOf(viewOf(table, audience), views, (id) => supposed.doubted.has(id) && inSight(id));
  const isCertain = areAlike(views) && Object.values(characters).every(({ unsure }) => unsure.length === 0);
  return {
    basedOn: table.seq,
    view: isCertain ? views[0] : undefined,
    clock: areAlike(views.map(({ clock }) => clock)) ? views[0]?.clock : undefined,
    characters,
    line: previewedLine(supposed, index, sender),
    unrolled: supposed.lacking
      .filter(({ die, seq }) => seq === entry.seq && inSight(die.who))
      .map(({ die: { who, purpose, label, sides } }) => ({
        key: `${who}/${purpose}`,
        label: `${rollerName(after, who)}: ${label}`,
        sides,
      })),
  };
}

/** A player may not preview magic on a secret target: repeated previews would give its numbers away. */
function secretTarget({ game }: Table, sender: Viewer, command: Command): Refused | undefined {
  const releasing = command.type === "release" ? game.characters[command.character]?.casting : undefined;
  const targets = [...targetsIn(command), ...targetsOf(releasing)];
  if (sender.role === "dm" || targets.every((id) => visibilityOf(game.characters[id]) === "open")) return undefined;
  return refuse("forbidden", "Only the DM can preview what happens to that target.");
}

/** What a command would do, as far as that depends on no roll. For a rewind, `restored` is the game that it goes back to. */
export function previewCommand(
  table: Table,
  sender: Viewer,
  command: Command,
  at: number,
  restored?: Game,
): Preview | Refused {
  const refused = turnedAway(table, sender, command) ?? secretTarget(table, sender, command);
  if (refused) return refused;

  const supposed = suppose((findFace) => {
    const moment = decide(table, sender, { ...command, rollRest: true }, { at, findFace, restored });
    return isRefused(moment) ? moment : [moment];
  });
  return isRefused(supposed) ? supposed : previewOf(table, sender, supposed, 0);
}

export function previewUndo(table: Table, sender: Viewer, undoing: Undoing): Preview | Refused {
  const supposed = suppose((findFace) => undo(table, sender, undoing, findFace));
  return isRefused(supposed) ? supposed : previewOf(table, sender, supposed, 0);
}

function laterAction(supposed: Suppositions, origin: Moment, index: number): LaterAction[] {
  const line = lineOf(origin, THE_DM);
  if (line.kind === "secret") return [];
  const copies = supposed.runs.map((run) => present(run[index], "copy").entry);
  const whys = copies.map((copy) => droppingOf(copy)?.told.why);
  if (line.dropped && whys.every(Boolean)) return [];
  const { seq } = present(copies[0], "copy");
  const today = retold(origin);
  const known = { line, ruleChanged: !today || undefined };
  const isDoubted = line.characters.some((id) => (supposed.doubted.get(id) ?? Infinity) < seq);
  if (isDoubted || !areAlike(whys.map(Boolean))) return [{ ...known, fate: "unsure" }];
  if (whys[0]) return [{ ...known, fate: "dropped", why: areAlike(whys) ? whys[0] : NO_LONGER_STANDS }];
  const becomes = previewedLine(supposed, index, THE_DM);
  if (becomes?.partial) return [{ ...known, fate: "unsure", becomes }];
  const was = today && (today === origin ? line : lineOf(today, THE_DM));
  if (was?.kind !== "play" || !areAlike([was.prose, becomes?.prose])) return [{ ...known, fate: "changed", becomes }];
  return [{ ...known, fate: "kept", becomes: areAlike([was.sums, becomes?.sums]) ? undefined : becomes }];
}

export function previewAmendment(table: Table, amendment: Amendment): Preview | Refused {
  const supposed = suppose((findFace) => amend(table, amendment, findFace));
  if (isRefused(supposed)) return supposed;
  const [line, ...later] = originalsOf(table, amendment.past);
  return {
    ...previewOf(table, THE_DM, supposed, 1),
    ruleChanged: (!amendment.command.strike && !retold(line)) || undefined,
    // A run holds the notice and the corrected line, and then these.
    later: later.flatMap((origin, index) =>
      typeof origin === "number" ? [] : laterAction(supposed, origin, index + 2),
    ),
  };
}
