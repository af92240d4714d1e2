import type { Draft } from "@dweomer/events";
import { GHOULS } from "./foes";
import { PARTY } from "./party";
import type { ScriptedTable } from "./scripted-table";

const EVERYONE = PARTY.map(({ character }) => character.character);

/** The scripted table, with the party seated at it. */
export interface SampleTable extends ScriptedTable {
  /** By character. */
  seats: Record<string, string>;
  /** Sent by the character's own player. */
  act(draft: Draft & { character: string }, faces?: number[]): Promise<number>;
  cast(character: string, spell: string, faces?: number[]): Promise<number>;
}

async function fightAtTheFord({ play, act, cast }: SampleTable): Promise<void> {
  await play({ type: "say", text: "The ford is shallow, and much too quiet." });
  await cast("dunstan", "Bless");
  await cast("pell", "Open or Close", [12]);
  await play({ type: "start-encounter", prefix: "ford", foes: GHOULS, characters: EVERYONE });
  await act({ type: "activate", character: "valniss", spell: "Fireball", targets: ["ford-1-1", "ford-1-2"] });
  await act({ type: "activate", character: "orla", spell: "Ice Storm" });
  await play({ type: "roll-initiative" });
  await play({ type: "end-turn", characters: ["hesper", "pell", "tamsin", "dunstan"] });
  await play({ type: "damage", character: "orla", amount: 7 });
  await play({ type: "end-turn", characters: ["ford-1-1", "ford-1-2"] });
  await act({ type: "release", character: "valniss", spellDice: "roll" }, [2, 1, 4, 3, 1, 2, 5, 1, 3, 2]);
  const targets = [
    { character: "ford-1-1", saved: false },
    { character: "ford-1-2", saved: true },
  ];
  await play({ type: "resolve-spell", character: "valniss", spell: "Fireball", targets });
  await play({ type: "end-round" });
  // A slip of the DM's, for "As it happened" to show.
  await play({ type: "undo", entry: await play({ type: "damage", character: "pell", amount: 11 }) });
  await play({ type: "damage", character: "dunstan", amount: 11 });
  await play({ type: "cast", character: "tamsin", spell: "Fire Ball" }, { faces: [15] });
  await play({ type: "cast", character: "valniss", spell: "Lightning Bolt" });
  await play({ type: "damage", character: "ford-1-2", amount: 16 });
  await play({ type: "end-combat" });
}

async function theGatehouse({ play, act, cast, seats }: SampleTable): Promise<void> {
  await act({ type: "convert", character: "hesper", slot: 1, target: "orla" });
  await play({ type: "advance", minutes: 90 });
  await cast("pell", "Open or Close", [7]);
  await cast("tamsin", "Web", [1]);
  await play({ type: "say", text: "That was meant for the door." }, { seat: seats.tamsin });
  await cast("orla", "Fireball");
  await cast("pell", "Open or Close", [14]);
  await act({ type: "cast", character: "hesper", spell: "Locate Object", blank: true });
  await cast("valniss", "Antimagic Shell");
  await cast("tamsin", "Sleep", [16]);
  await play({ type: "advance", minutes: 300 });
}

async function nightOnTheCauseway({ play, cast }: SampleTable): Promise<void> {
  const watches = [{ character: "dunstan", from: 0, minutes: 120 }];
  await play({ type: "camp", characters: EVERYONE, watches, ambushAfter: 100 });
  await play({ type: "roll", notation: "1d6", label: "What comes out of the marsh", secret: true });
  await play({ type: "say", text: "A pale light drifts in over the reeds." });
  await cast("dunstan", "Light");
  await cast("orla", "Magic Missile");
  await play({ type: "resume-camp" });
}

async function statueInTheCloister({ play, act, cast, seats }: SampleTable): Promise<void> {
  await play({ type: "advance", minutes: 180 });
  await cast("pell", "Open or Close", [11]);
  await cast("hesper", "Prayer");
  await cast("valniss", "Lightning Bolt");
  await cast("tamsin", "Fire Ball", [13]);
  await cast("orla", "Web");
  await act({ type: "cast", character: "hesper", spell: "Silence, 15' Radius", blank: true });
  await cast("valniss", "Fireball");
  await play({ type: "advance", minutes: 10 });
  await play({ type: "say", text: "The abbey's bell tolls, and the sound drinks Valniss's power." });
  await play({ type: "adjust", character: "valniss", pools: { mana: 39, strain: 2 } });
  const pushed = await act({ type: "cast", character: "valniss", spell: "Stone to Flesh", push: true }, [8]);
  await cast("orla", "Web");
  await cast("valniss", "Magic Missile");
  await play({ type: "damage", character: "valniss", amount: 4 });
  await cast("tamsin", "Web", [17]);
  await cast("pell", "Open or Close", [9]);
  await play(
    { type: "dispute", entry: pushed, note: "The die was cocked. I rolled again and got 10." },
    { seat: seats.valniss },
  );
  await play({ type: "amend", entry: pushed, rolls: { "valniss/con-check": [10] } }, { faces: [34] });
  await act({ type: "convert", character: "hesper", slot: 1, target: "valniss" });
  await play({ type: "advance", minutes: 90 });
}

/** One evening, with a little of everything that a replay can show. */
export const SCENES = [fightAtTheFord, theGatehouse, nightOnTheCauseway, statueInTheCloister];
