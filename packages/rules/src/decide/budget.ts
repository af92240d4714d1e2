import { type Event, LIMITS, type Refused, refuse } from "@dweomer/events";
import type { Scene } from "../scene";

/** What an event costs beside its characters, as so many more of them. */
const OVERHEAD = 20;

class OverBudget extends Error {}

/**
 * Stops a command that would hold the server for seconds, wherever in the rules it has got to. Each event costs more at
 * a larger table. Counting, unlike a timer, gives the same answer on every machine.
 */
export function withinBudget(scene: Scene, play: () => Refused | undefined): Refused | undefined {
  const most = Math.floor(LIMITS.workPerCommand / (Object.keys(scene.game.characters).length + OVERHEAD));
  const { emit } = scene;
  let emitted = 0;
  scene.emit = (event: Event): void => {
    if (++emitted > most) throw new OverBudget();
    emit.call(scene, event);
  };
  try {
    return play();
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    // The figure is left out, since it would tell the party how many characters are hidden.
    return refuse(
      "too-large",
      "Too much would happen in one command. Pass less time at once, or for fewer characters.",
    );
  } finally {
    scene.emit = emit;
  }
}
