import { type CommandOf, isRefused, type Refused, refuse } from "@dweomer/events";
import type { Scene } from "../scene";
import { setTallies } from "../tallies";
import { liftBars, markSpells, writeSpells } from "./book";
import { chooseCaster } from "./choose-caster";
import { handOver } from "./ownership";
import { refit, setPools, unknownPool } from "./pools";
import { loseBook } from "./sitting";
import { setWounds } from "./wounds";

type Adjustment = CommandOf<"adjust">;

const CASTER_FIELDS = ["level", "maxima", "pools", "addSpells", "spells", "tallies"] as const;
const HIT_POINT_FIELDS = ["hp", "maxHp", "burned"] as const;
/** Setting any of these overrules the game. The rest only say whose a character is and who sees it. */
const RULINGS = [...CASTER_FIELDS, ...HIT_POINT_FIELDS, "abilities", "hasBook", "armour", "coins"] as const;

/** C14: the DM can set any number. Scores and levels go first, so that pools given with them are the last word. */
export function adjust(scene: Scene, command: Adjustment): Refused | undefined {
  const { character, hp, maxHp, burned } = command;
  const gives = (fields: readonly (keyof Adjustment)[]): boolean => fields.some((name) => command[name] !== undefined);
  if (!gives([...RULINGS, "name", "note", "owner", "claimable", "visibility"])) {
    return refuse("invalid", "That adjustment names nothing to change.");
  }
  if (gives(RULINGS)) scene.emit({ type: "dm.ruled", character });
  adjustPerson(scene, command);
  return (
    handOver(scene, character, command) ??
    (gives(CASTER_FIELDS) ? adjustCaster(scene, command) : undefined) ??
    (gives(HIT_POINT_FIELDS) ? setWounds(scene, character, { now: hp, max: maxHp, burned }) : undefined)
  );
}

function adjustPerson(scene: Scene, { character, name, note, abilities, hasBook, armour, coins }: Adjustment): void {
  const was = scene.character(character);
  if (name !== undefined) scene.emit({ type: "character.renamed", character, name });
  if (note !== undefined) scene.emit({ type: "note.written", character, note });
  if (armour !== undefined) scene.emit({ type: "armour.changed", character, armour });
  if (coins !== undefined) scene.emit({ type: "coins.counted", character, coins: coins ?? undefined });
  if (hasBook === true && was.bookLostAt !== undefined) scene.emit({ type: "book.regained", character });
  if (hasBook === false && was.bookLostAt === undefined) loseBook(scene, character);
  if (!abilities) return;
  scene.emit({ type: "abilities.changed", character, abilities: { ...was.abilities, ...abilities } });
  for (const actor of scene.actors(character)) {
    if (actor.abilities.int > was.abilities.int) liftBars(actor);
    actor.refit();
  }
}

function adjustCaster(scene: Scene, command: Adjustment): Refused | undefined {
  const { character, level, maxima = {}, pools = {}, addSpells = [], spells = {}, tallies = {} } = command;
  const named = Object.keys({ ...pools, ...maxima });
  const actor = chooseCaster(scene, command, ({ state }) => named.some((pool) => pool in state.pools));
  if (isRefused(actor)) return actor;
  if (level !== undefined) {
    if (level > actor.level) liftBars(actor);
    scene.emit({ type: "level.changed", character, as: actor.as, level });
  }
  if (level !== undefined || command.maxima) refit(actor, maxima);
  return (
    unknownPool(actor, maxima) ??
    writeSpells(actor, addSpells) ??
    markSpells(actor, spells) ??
    setTallies(actor, tallies) ??
    setPools(actor, pools)
  );
}
