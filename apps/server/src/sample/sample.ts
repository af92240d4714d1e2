import { DAY, HOUR, type OpenedTable, type Refused } from "@dweomer/events";
import { refusalOfFault } from "../table/faults";
import type { World } from "../table/world";
import { PARTY } from "./party";
import { SCENES, type Troupe } from "./scenes";
import { type Stage, setStage } from "./stage";

/** Long enough ago that whoever opens the sample begins a session of their own. */
const PLAYED_MS_AGO = 24 * 60 * 60_000;

async function gather(stage: Stage): Promise<Troupe> {
  const seats: Record<string, string> = {};
  for (const { player, character } of PARTY) {
    const owner = await stage.seat(player);
    seats[character.character] = owner;
    await stage.play({ type: "add-character", ...character, owner });
  }
  const act: Troupe["act"] = (draft, faces) => stage.play(draft, { seat: seats[draft.character], faces });
  return { ...stage, seats, act, cast: (character, spell, faces) => act({ type: "cast", character, spell }, faces) };
}

export async function playSample(world: World, id: string): Promise<Troupe> {
  const setting = { id, name: "The Drowned Abbey", clock: 7 * DAY + 15 * HOUR, beganAt: world.now() - PLAYED_MS_AGO };
  const stage = await setStage(world, setting);
  await stage.play({ type: "begin-session", name: "The party gathers" });
  const troupe = await gather(stage);
  await stage.play({ type: "begin-session", name: "The road to the abbey" });
  for (const scene of SCENES) await scene(troupe);
  await stage.play({ type: "end-session" });
  return troupe;
}

/** A new table with a mixed party and an evening of play behind it. */
export async function openSample(world: World): Promise<OpenedTable | Refused> {
  const id = world.newId();
  try {
    return (await playSample(world, id)).opened;
  } catch (error) {
    await world.store.remove(id).catch((fault) => world.report(fault, id));
    return refusalOfFault(world, id, error);
  }
}
