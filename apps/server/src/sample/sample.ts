import { DAY, type Draft, HOUR, type OpenedTable, type Refused } from "@dweomer/events";
import { refusalOfFault } from "../table/faults";
import type { World } from "../table/world";
import { PARTY } from "./party";
import { type Stage, setStage } from "./stage";

/** Long enough ago that whoever opens the sample begins a session of their own. */
const PLAYED_MS_AGO = 24 * 60 * 60_000;

const EVERYONE = PARTY.map(({ character }) => character.character);

/** The stage, with the party seated at it. */
export interface Troupe extends Stage {
  /** By character. */
  seats: Record<string, string>;
  /** Sent by the character's own player. */
  act(draft: Draft & { character: string }, faces?: number[]): Promise<number>;
  cast(character: string, spell: string, faces?: number[]): Promise<number>;
}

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

async function fightAtTheFord({ play, act, cast }: Troupe): Promise<void> {
  await cast("dunstan", "Bless");
  await play({ type: "start-combat", characters: EVERYONE });
  await play({ type: "add-monsters", character: "ghoul", name: "Ghoul", hp: 14, count: 2 });
  await act({ type: "activate", character: "valniss", spell: "Fireball" });
  await act({ type: "activate", character: "orla", spell: "Web" });
  await play({ type: "roll-initiative" });
  await play({ type: "damage", character: "orla", amount: 7 });
  await play({ type: "release", character: "valniss" });
  await play(
    { type: "roll", notation: "10d6", character: "valniss", spell: "Fireball" },
    { faces: [2, 1, 4, 3, 1, 2, 5, 1, 3, 2] },
  );
  const targets = [
    { character: "ghoul-1", share: "full" },
    { character: "ghoul-2", share: "half" },
  ] as const;
  await play({ type: "apply", kind: "damage", amount: 24, targets: [...targets] });
  await play({ type: "end-round" });
  await play({ type: "damage", character: "dunstan", amount: 11 });
  await play({ type: "cast", character: "orla", spell: "Magic Missile" });
  await play({ type: "damage", character: "ghoul-2", amount: 16 });
  await play({ type: "end-combat" });
}

async function nightOnTheCauseway({ play, act, cast, seats }: Troupe): Promise<void> {
  await act({ type: "convert", character: "hesper", slot: 1, target: "orla" });
  await play({ type: "advance", minutes: 90 });
  await cast("tamsin", "Web", [1]);
  await play({ type: "say", text: "That was meant for the door." }, { seat: seats.tamsin });
  await cast("pell", "Open or Close", [5]);
  await cast("tamsin", "Sleep", [6]);
  await play({ type: "advance", minutes: 300 });
  await play({ type: "camp", characters: EVERYONE, watches: [{ character: "dunstan", from: 0, minutes: 120 }] });
}

async function statueInTheCloister({ play, act, cast, seats }: Troupe): Promise<void> {
  await play({ type: "advance", minutes: 180 });
  await cast("hesper", "Prayer");
  await cast("valniss", "Lightning Bolt");
  await cast("orla", "Web");
  await play({ type: "advance", minutes: 10 });
  await play({ type: "say", text: "The abbey's bell tolls, and the sound drinks Valniss's power." });
  await play({ type: "adjust", character: "valniss", pools: { mana: 39, strain: 2 } });
  const pushed = await act({ type: "cast", character: "valniss", spell: "Stone to Flesh", push: true }, [8]);
  await cast("orla", "Web");
  await cast("valniss", "Magic Missile");
  await play({ type: "damage", character: "valniss", amount: 4 });
  await play(
    { type: "dispute", entry: pushed, note: "The die was cocked. I rolled again and got 10." },
    { seat: seats.valniss },
  );
  await play({ type: "amend", entry: pushed, rolls: { "valniss/con-check": [10] } }, { faces: [34] });
  await act({ type: "convert", character: "hesper", slot: 1, target: "valniss" });
  await play({ type: "advance", minutes: 60 });
}

export async function playSample(world: World, id: string): Promise<Troupe> {
  const setting = { id, name: "The Drowned Abbey", clock: 7 * DAY + 15 * HOUR, beganAt: world.now() - PLAYED_MS_AGO };
  const stage = await setStage(world, setting);
  await stage.play({ type: "begin-session", name: "The road to the abbey" });
  const troupe = await gather(stage);
  for (const scene of [fightAtTheFord, nightOnTheCauseway, statueInTheCloister]) await scene(troupe);
  await stage.play({ type: "end-session" });
  return troupe;
}

/** A new table with a mixed party and one session behind it. */
export async function openSample(world: World): Promise<OpenedTable | Refused> {
  const id = world.newId();
  try {
    return (await playSample(world, id)).opened;
  } catch (error) {
    await world.store.remove(id).catch((fault) => world.report(fault, id));
    return refusalOfFault(world, id, error);
  }
}
