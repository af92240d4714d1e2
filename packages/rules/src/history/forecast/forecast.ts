import {
  type Command,
  type EventOf,
  type Forecast,
  HARM_WORDS,
  isRefused,
  listed,
  type Outcome,
  priceText,
  type Refused,
  refuse,
  TWIST_WORDS,
  type Viewer,
} from "@dweomer/events";
import { sumOf } from "../../engine/dice/dice";
import type { Scene } from "../../engine/scene/scene";
import type { Table } from "../../engine/scene/table";
import { present } from "../../engine/state/present";
import { targetsIn } from "../../engine/state/targets";
import { absent, unseen } from "../../engine/state/visibility";
import { is } from "../../engine/statechart/activity";
import { remark } from "../../engine/text/words";
import { everyCasting } from "./every-casting";

const ENDINGS = { "cast.released": "It works", "cast.failed": "It fails", "release.faltered": "It does not take yet" };

type Ending = EventOf<keyof typeof ENDINGS>;

function outcomeOf(scene: Scene, id: string): Omit<Outcome, "chance"> {
  const character = scene.character(id);
  const { name, casting, lastCast } = character;
  const events = scene.events.filter((event) => "character" in event && event.character === id);
  const ending = present(
    events.find((event): event is Ending => event.type in ENDINGS),
    "end of the release",
  );
  const twist = "twist" in ending ? ending.twist : undefined;
  const harm = "harm" in ending ? ending.harm : undefined;
  const works = ending.type === "cast.released" && twist !== "rebounded";
  const fate = (["unconscious", "dead"] as const).find((tag) => is(character, tag));

  const lasting = events.find((event) => event.type === "character.collapsed")?.lasting;
  const fates = { unconscious: lasting ? `is out for ${lasting}` : "falls unconscious", dead: "dies" };
  const lostScore = events.find((event) => event.type === "abilities.changed")?.why;
  const suffers = [harm && (lostScore ?? HARM_WORDS[harm]), fate && fates[fate]].flatMap((words) => words ?? []);
  const spell = twist ? `It ${works ? "works" : "is"} ${TWIST_WORDS[twist]}` : ENDINGS[ending.type];
  return {
    works,
    twist,
    fate,
    harm,
    price: (casting ?? lastCast)?.paid ?? {},
    text: `${spell}${remark(ending.why)}${suffers.length > 0 ? `, and ${name} ${listed(suffers)}` : ""}`,
  };
}

/** One way that the dice can fall, with what each check came to, in the order of rolling. */
interface Fall extends Outcome {
  checked: { label: string; result: unknown }[];
}

/** Sums of chances carry this much floating-point dust. */
const DUST = 1e-9;

/** Groups the falls by what `happens` returns, and gives each group's share of their total chance. */
function chancesOf(falls: Fall[], happens: (fall: Fall) => unknown): Map<unknown, number> {
  const whole = sumOf(falls.map(({ chance }) => chance));
  const chances = new Map<unknown, number>();
  for (const fall of falls) chances.set(happens(fall), (chances.get(happens(fall)) ?? 0) + fall.chance / whole);
  return chances;
}

/**
 * The checks that change what `happens`. Each is judged among the falls that agree on every check before it, since a
 * late check would otherwise seem to sway whatever had set its target.
 */
function swaying(falls: Fall[], happens: (fall: Fall) => unknown, depth = 0): string[] {
  const label = falls[0]?.checked[depth]?.label;
  if (label === undefined) return [];
  const results = new Set(falls.map(({ checked }) => checked[depth]?.result));
  const forks = [...results].map((result) => falls.filter(({ checked }) => checked[depth]?.result === result));
  const before = chancesOf(falls, happens);
  const sways = forks.some((fork) =>
    [...chancesOf(fork, happens)].some(([what, chance]) => Math.abs(chance - (before.get(what) ?? 0)) > DUST),
  );
  return [...new Set([...(sways ? [label] : []), ...forks.flatMap((fork) => swaying(fork, happens, depth + 1))])];
}

/** The exact odds of a casting. It runs the real rules once for each way the dice can fall, so it cannot disagree. */
export function forecast(table: Table, viewer: Viewer, command: Command): Forecast | Refused {
  if (
    command.type !== "activate" &&
    command.type !== "cast" &&
    command.type !== "focus" &&
    command.type !== "release"
  ) {
    return refuse("invalid", "Odds are given only for a casting.");
  }
  const target = targetsIn(command)
    .map((id) => absent(table.game, viewer, id))
    .find(Boolean);
  const refused = unseen(table.game, viewer, command.character) ?? target;
  if (refused) return refused;

  const branches = everyCasting(table, viewer, command, (scene) => outcomeOf(scene, command.character));
  if (isRefused(branches)) return branches;
  const outcomes = new Map<string, Outcome>();
  const checks = new Map<string, Forecast["checks"][number]>();
  const falls: Fall[] = [];
  for (const { chance, result, checks: rolled } of branches) {
    if (isRefused(result)) return result;
    falls.push({ ...result, chance, checked: rolled.map(({ die, value }) => ({ label: die.label, result: value })) });
    const key = `${result.text} ${priceText(result.price)}`;
    outcomes.set(key, { ...result, chance: chance + (outcomes.get(key)?.chance ?? 0) });
    for (const { label, needs } of rolled.map(({ die }) => die))
      if (needs) checks.set(`${label} ${needs}`, { label, needs });
  }
  return {
    outcomes: [...outcomes.values()].sort((one, other) => other.chance - one.chance),
    checks: [...checks.values()],
    ...(checks.size > 0 && {
      swayedBy: {
        works: swaying(falls, ({ works, twist }) => twist ?? works),
        fate: swaying(falls, ({ fate }) => fate),
        harm: swaying(falls, ({ harm }) => harm),
      },
    }),
  };
}
