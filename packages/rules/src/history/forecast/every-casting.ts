import { type Command, type Refused, refuse, type Viewer } from "@dweomer/events";
import type { DieSource } from "../../engine/dice/dice";
import { orRefused } from "../../engine/formula/fault";
import { type Branch, everyBranch, TooManyWays } from "../../engine/odds/branching";
import type { Scene } from "../../engine/scene/scene";
import type { Table } from "../../engine/scene/table";
import { activate, focus, release } from "../../features/casting/phases";
import { openScene } from "../../features/open-scene";
import { settleDues } from "../../features/time/pass-time";

export type CastingCommand = Extract<Command, { type: "activate" | "cast" | "focus" | "release" }>;

/** Runs of the rules, for one casting. */
const MOST_WAYS = 4_000;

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

/** Plays a casting once for each way that its caster's dice can fall, and reads each scene as it ends. */
export function everyCasting<Result>(
  table: Table,
  viewer: Viewer,
  command: CastingCommand,
  read: (scene: Scene) => Result,
): Branch<Result | Refused>[] | Refused {
  function play(source: DieSource): Result | Refused {
    // The odds do not branch on another character's checks, whose chances would betray a masked one's numbers.
    const own: DieSource = (die) =>
      source(die.who === command.character ? die : { ...die, outcome: undefined, pool: undefined });
    const scene = openScene(table, { dice: own, forced: viewer.role === "dm" && command.force });
    return orRefused(() => castThrough(scene, command)) ?? read(scene);
  }
  try {
    return everyBranch(play, MOST_WAYS);
  } catch (error) {
    if (!(error instanceof TooManyWays)) throw error;
    return refuse("too-large", "These dice can fall in too many ways to work out, so no odds are given.");
  }
}
