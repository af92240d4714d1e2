import {
  type Cell,
  type Column,
  type CommandOf,
  DICE_MODES,
  type OptionSpec,
  type Options,
  type OptionValue,
  type Refused,
  refuse,
} from "@dweomer/events";
import { type Grid, labelsOf } from "../grid";
import { DICE } from "../options";
import { without } from "../records";
import { GRIDS, OPTIONS, spellsOf } from "../rulebook";
import type { Scene } from "../scene";
import { spellKey } from "../spells/catalogue";
import { counted, listed } from "../words";

/** What an option must be, if this value is not that. */
function optionFault({ choices, range }: OptionSpec, value: OptionValue): string | undefined {
  if (choices) {
    const allowed = choices.map((choice) => choice.value);
    return allowed.includes(value)
      ? undefined
      : listed(
          allowed.map((each) => JSON.stringify(each)),
          "or",
        );
  }
  if (!range) return typeof value === "boolean" ? undefined : "true or false";
  const fits = typeof value === "number" && value >= range.min && value <= range.max;
  return fits ? undefined : `a number from ${range.min} to ${range.max}`;
}

export function setOptions(scene: Scene, options: Options): Refused | undefined {
  for (const [name, value] of Object.entries(options)) {
    const option = OPTIONS.find((each) => each.name === name);
    if (!option) return refuse("invalid", `There is no option called "${name}".`);
    const fault = optionFault(option, value);
    if (fault) return refuse("invalid", `The option "${name}" must be ${fault}.`);
  }
  const dice = DICE_MODES.find((mode) => mode === options[DICE.name]);
  if (dice) scene.emit({ type: "dice.set", dice });
  const rules = without(options, DICE.name);
  if (Object.keys(rules).length > 0) scene.emit({ type: "options.changed", options: rules });
  return undefined;
}

/** What a cell must be, if it is not that. */
function cellFault(column: Column, cell: Cell | undefined, previous: Cell | undefined): string | undefined {
  if (cell === null && column.optional) return undefined;
  if (previous === null) return "empty, as the cell before it is";
  if (column.kind === "number") {
    const fits = typeof cell === "number" && cell >= column.min && cell <= column.max;
    return fits ? undefined : `a whole number from ${column.min} to ${column.max}`;
  }
  if (column.among) return column.among.some((each) => each === cell) ? undefined : listed(column.among, "or");
  return typeof cell === "string" && cell !== "" ? undefined : "some words";
}

function gridFault(grid: Grid, cells: Cell[][]): string | undefined {
  const { title, rowHead, columns } = grid;
  if (cells.length !== grid.cells.length || cells.some((row) => row.length !== columns.length)) {
    return `${title} must have ${counted(grid.cells.length, "row")} of ${columns.length}.`;
  }
  for (const [index, row] of cells.entries()) {
    for (const [at, column] of columns.entries()) {
      const fault = cellFault(column, row[at], row[at - 1]);
      if (fault) return `In ${title}, "${column.label}" for ${rowHead} ${labelsOf(grid)[index]} must be ${fault}.`;
    }
  }
  return undefined;
}

/** C10: changed rules apply from now on. Pools take their new maxima at once. */
export function editRules(
  scene: Scene,
  { tables, options = {} }: Pick<CommandOf<"edit-rules">, "tables" | "options">,
): Refused | undefined {
  const refused = setOptions(scene, options);
  if (refused) return refused;
  for (const [table, cells] of Object.entries(tables)) {
    const grid = GRIDS.find(({ id }) => id === table);
    if (!grid) return refuse("invalid", `There is no rule table called "${table}".`);
    const fault = cells && gridFault(grid, cells);
    if (fault) return refuse("invalid", fault);
    scene.emit({ type: "rules.edited", table, title: grid.title, cells: cells ?? undefined });
  }
  if (scene.events.length === 0) return refuse("invalid", "That names no option or table to change.");
  if (scene.game === scene.table.game) return undefined;
  for (const id of Object.keys(scene.game.characters)) for (const actor of scene.actors(id)) actor.refit();
  return undefined;
}

/** C13. A spell that is in no catalogue is priced under the name that a caster's book gives it. */
export function priceSpell(scene: Scene, { spell: name, coins }: CommandOf<"price-spell">): undefined {
  const books = Object.values(scene.game.characters).flatMap(({ casters }) => Object.values(casters));
  const spells = [...spellsOf(scene), ...books.flatMap((caster) => Object.values(caster.spells))];
  const spell = spells.find((each) => spellKey(each.name) === spellKey(name))?.name ?? name;
  scene.emit({ type: "spell.priced", spell, coins });
}
