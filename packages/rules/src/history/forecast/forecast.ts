import {
  type Command,
  type Forecast,
  isRefused,
  listed,
  type Outcome,
  priceText,
  type Refused,
  refuse,
  type Viewer,
} from "@dweomer/events";
import { everyBranch } from "../../engine/dice/branching";
import { sumOf } from "../../engine/dice/dice";
import type { Scene } from "../../engine/scene/scene";
import type { Table } from "../../engine/scene/table";
import { absent, unseen } from "../../engine/state/visibility";
import { is } from "../../engine/statechart/activity";
import { activate, focus, release } from "../../features/casting/phases";
import { openScene } from "../../features/open-scene";
import { settleDues } from "../../features/time/pass-time";

type CastingCommand = Extract<Command, { type: "activate" | "cast" | "focus" | "release" }>;

const RESULTS: Record<string, string> = {
  "cast.released": "It works",
  "cast.failed": "It fails",
  "release.faltered": "It does not take yet",
};

/** Carries a casting through to its end, from whichever phase the command starts it, pushing if it must. */
function castThrough(scene: Scene, command: CastingCommand): Refused | undefined {
  const pushed = { ...command, push: true };
  const begun = command.type === "activate" || command.type === "cast" ? activate(scene, pushed) : undefined;
  const refused = begun ?? (command.type === "release" ? undefined : focus(scene, pushed)) ?? release(scene, pushed);
  // The odds include what waits for the end of the round.
  if (scene.game.combat) scene.emit({ type: "round.ended" });
  if (!refused) settleDues(scene);
  return refused;
}

function outcomeOf(scene: Scene, id: string): Omit<Outcome, "chance"> {
  const character = scene.character(id);
  const { name, casting, lastCast } = character;
  const events = scene.events.filter((event) => "character" in event && event.character === id);
  const result = events.find(({ type }) => type in RESULTS);
  const why = result && "why" in result && result.why ? ` (${result.why})` : "";
  const lasting = events.find((event) => event.type === "character.collapsed")?.lasting;
  const fate = (["unconscious", "dead"] as const).find((tag) => is(character, tag));
  const harms = [
    ...events.flatMap((event) => (event.type === "abilities.changed" && event.why ? [event.why] : [])),
    ...(fate === "dead" ? ["dies"] : []),
    ...(fate === "unconscious" ? [lasting ? `is out for ${lasting}` : "falls unconscious"] : []),
  ];
  return {
    works: result?.type === "cast.released",
    fate,
    price: (casting ?? lastCast)?.paid ?? {},
    text: `${RESULTS[result?.type ?? ""]}${why}${harms.length > 0 ? `, and ${name} ${listed(harms)}` : ""}`,
  };
}

/** One way that the dice can fall, with what each check came to, by its label. */
interface Fall extends Outcome {
  checked: Map<string, unknown>;
}

/** Sums of chances carry this much floating-point dust. */
const DUST = 1e-9;

/** The checks whose result changes the chance that something `happens`. */
function swaying(falls: Fall[], happens: (fall: Fall) => unknown): string[] {
  const weight = (some: Fall[]): number => sumOf(some.map(({ chance }) => chance));
  const labels = new Set(falls.flatMap(({ checked }) => [...checked.keys()]));
  return [...labels].filter((label) => {
    const rolled = falls.filter(({ checked }) => checked.has(label));
    const chances = [...new Set(rolled.map(({ checked }) => checked.get(label)))].map((result) => {
      const alike = rolled.filter(({ checked }) => checked.get(label) === result);
      return weight(alike.filter(happens)) / weight(alike);
    });
    return Math.max(...chances) - Math.min(...chances) > DUST;
  });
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
  const target = "target" in command && command.target ? absent(table.game, viewer, command.target) : undefined;
  const refused = unseen(table.game, viewer, command.character) ?? target;
  if (refused) return refused;

  const outcomes = new Map<string, Outcome>();
  const checks = new Map<string, Forecast["checks"][number]>();
  const falls: Fall[] = [];
  const branches = everyBranch((source) => {
    const checked: Fall["checked"] = new Map();
    // Another character's dice must not tell in the odds: their targets would betray a masked one's numbers.
    const own: typeof source = (die) => {
      if (die.who !== command.character) return source({ ...die, outcome: undefined });
      const rolled = source(die);
      if (die.outcome) checked.set(die.label, die.outcome(rolled.face));
      return rolled;
    };
    const scene = openScene(table, { dice: own, forced: viewer.role === "dm" && command.force });
    return { ending: castThrough(scene, command) ?? outcomeOf(scene, command.character), checked };
  });
  for (const {
    chance,
    result: { ending: result, checked },
    checks: rolled,
  } of branches) {
    if (isRefused(result)) return result;
    falls.push({ ...result, chance, checked });
    const key = `${result.text} ${priceText(result.price)}`;
    outcomes.set(key, { ...result, chance: chance + (outcomes.get(key)?.chance ?? 0) });
    for (const { label, needs } of rolled) if (needs) checks.set(`${label} ${needs}`, { label, needs });
  }
  return {
    outcomes: [...outcomes.values()].sort((one, other) => other.chance - one.chance),
    checks: [...checks.values()],
    ...(checks.size > 0 && {
      swayedBy: { works: swaying(falls, ({ works }) => works), fate: swaying(falls, ({ fate }) => fate) },
    }),
  };
}
