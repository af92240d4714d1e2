import { type CommandOf, DM, isRefused, LIMITS, type Refused, refuse, type Share, type Viewer } from "@dweomer/events";
import { rollDice } from "../../engine/formula/dice-text";
import type { Deciders } from "../../engine/scene/feature";
import type { Scene } from "../../engine/scene/scene";
import { blowOf, namedTwice } from "../health/blows";
import { heal, hurt } from "../health/wounds";

function roll(scene: Scene, command: CommandOf<"roll">, sender: Viewer): Refused | undefined {
  const { notation, character, spell, label = spell, secret = false } = command;
  if (spell !== undefined) {
    if (character === undefined) return refuse("invalid", "Say whose spell should remember these dice.");
    const { spellDice } = scene.character(character);
    const room = spell in spellDice || Object.keys(spellDice).length < LIMITS.spellsPerCaster;
    if (room && spellDice[spell] !== notation) scene.emit({ type: "dice.kept", character, spell, notation });
  }
  const who = character ?? (sender.role === "player" ? sender.seat : DM);
  const rolled = rollDice(notation, scene.dice(who), "roll", label ?? notation);
  if (isRefused(rolled)) return rolled;
  scene.emit({ type: "dice.rolled", who, notation, label, ...rolled, secret });
  return undefined;
}

const FRACTIONS: Record<Share, number> = { full: 1, half: 1 / 2, none: 0 };

function apply(scene: Scene, command: CommandOf<"apply">, sender: Viewer): Refused | undefined {
  const { kind, amount, targets } = command;
  const ids = targets.map(({ character }) => character);
  const blow = namedTwice(targets) ?? blowOf(scene.game, sender, command, ids);
  if (isRefused(blow)) return blow;
  for (const { character, share, simultaneous = blow.simultaneous } of targets) {
    const taken = Math.floor(amount * FRACTIONS[share]);
    if (kind === "damage") hurt(scene, character, taken, { ...blow, simultaneous });
    else if (taken > 0) heal(scene, character, taken, kind);
  }
  return undefined;
}

export const deciders = { roll, apply } satisfies Deciders;
