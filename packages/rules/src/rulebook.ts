import type { OptionSpec, Options, Rulebook, Spell } from "@dweomer/events";
import { COMMON_GRIDS } from "./ability-tables";
import { cellsOf, type Grid, labelsOf } from "./grid";
import { COMMON_OPTIONS, DICE } from "./options";
import { catalogueOf } from "./spells/catalogue";
import type { World } from "./state";
import { SYSTEMS } from "./systems";

export const OPTIONS: OptionSpec[] = [
  ...COMMON_OPTIONS,
  ...SYSTEMS.flatMap(({ id, options }) => options.map((option) => ({ ...option, system: id }))),
];

export const GRIDS: (Grid & { system?: string })[] = [
  ...COMMON_GRIDS,
  ...SYSTEMS.flatMap(({ id, grids }) => grids.map((grid) => ({ ...grid, system: id }))),
];

const DEFAULTS: Options = Object.fromEntries(OPTIONS.map((option) => [option.name, option.default]));

/** By the options that the DM has set. Views then share one object, which a patch need not look into. */
const IN_FORCE = new WeakMap<Options, Options>();

export function optionsOf({ game, room }: World): Options {
  const kept = IN_FORCE.get(game.options);
  if (kept?.[DICE.name] === room.dice) return kept;
  const options = { ...DEFAULTS, ...game.options, [DICE.name]: room.dice };
  IN_FORCE.set(game.options, options);
  return options;
}

export function rulebookOf({ game }: World): Rulebook {
  return {
    systems: SYSTEMS.map(({ id, name, author, summary, classes, classesAt }) => ({
      id,
      name,
      author,
      summary,
      classes: classesAt?.(game) ?? classes,
    })),
    options: OPTIONS,
    tables: GRIDS.map((grid) => {
      const { first: _first, ...table } = grid;
      return { ...table, rows: labelsOf(grid), cells: cellsOf(game, grid), edited: grid.id in game.houseRules };
    }),
  };
}

/** Every spell that can be named at this table. */
export function spellsOf(world: World): Spell[] {
  return [...catalogueOf(world), ...SYSTEMS.flatMap(({ spells }) => spells ?? [])];
}
