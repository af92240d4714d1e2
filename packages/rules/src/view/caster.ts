import type { CasterView, SpellView } from "@dweomer/events";
import { Caster } from "../caster";
import { bookOf, highestLevelOf, tooHigh } from "../spells/access";
import type { CasterState, Character, Game, Room } from "../state";
import { type Reads, stillHold, watched } from "./reads";
import { spellWays } from "./ways";

interface Drawing {
  view: CasterView;
  reads: { room: Reads<Room>; game: Reads<Game>; character: Reads<Character> };
}

/** The same caster, through whom every look beyond its own state is noted. */
class WatchedCaster extends Caster {
  private readonly own: { character: Character; state: CasterState };

  constructor({ world, id, as, character, state }: Caster, reads: Drawing["reads"]) {
    super({ room: watched(world.room, reads.room), game: watched(world.game, reads.game) }, id, as);
    this.own = { character: watched(character, reads.character), state };
  }

  override get character(): Character {
    return this.own.character;
  }

  override get state(): CasterState {
    return this.own.state;
  }
}

const drawings = new WeakMap<CasterState, Drawing>();

/**
 * Pricing every spell is most of a view's work, and few wounds or moves of the clock change a price. Drawing is pure,
 * so a view is kept for as long as everything that was read to draw it is the same. No system has to say what it reads.
 */
export function casterView(caster: Caster): CasterView {
  const { world, character, state } = caster;
  const kept = drawings.get(state);
  if (
    kept &&
    stillHold(kept.reads.room, world.room) &&
    stillHold(kept.reads.game, world.game) &&
    stillHold(kept.reads.character, character)
  ) {
    return kept.view;
  }
  const reads = { room: new Map(), game: new Map(), character: new Map() };
  const view = draw(new WatchedCaster(caster, reads));
  // Reads that held other casters would hold their drawings too, and so on back through the whole game.
  if (!reads.game.has("characters") && !reads.character.has("casters")) drawings.set(state, { view, reads });
  return view;
}

function spellViews(caster: Caster): Record<string, SpellView> {
  const highest = highestLevelOf(caster);
  const views: Record<string, SpellView> = {};
  for (const spell of bookOf(caster)) {
    const { name, status, level } = spell;
    views[name] =
      status === "known"
        ? { status, level, ways: spellWays(caster, spell, level > highest ? tooHigh(caster, spell) : undefined) }
        : { status, level, progress: caster.system.progress?.(caster, spell) };
  }
  return views;
}

function draw(caster: Caster): CasterView {
  const { system, state } = caster;
  const { slots = [], blanks = [] } = system.slots?.(caster) ?? {};
  return {
    system: system.id,
    systemName: system.name,
    level: state.level,
    school: state.school,
    spheres: state.spheres,
    pools: Object.fromEntries(Object.entries(state.pools).map(([name, { now, max }]) => [name, { now, max }])),
    spells: spellViews(caster),
    slots,
    blanks,
    widgets: system.widgets(caster),
  };
}
