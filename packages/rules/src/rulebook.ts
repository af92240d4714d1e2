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

export function optionsOf({ game, room }: World): Options {
  return { ...DEFAULTS, ...game.options, [DICE.name]: room.dice };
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
