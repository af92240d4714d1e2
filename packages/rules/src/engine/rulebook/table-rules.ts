import type { Cell, OptionValue, Spell, SpellList } from "@dweomer/events";
import type { Game } from "../state/game";
import { present } from "../state/present";
import type { Room } from "../state/room";
import type { Catalogue, ListOwner } from "./catalogue";
import { catalogueOf, findNamed } from "./catalogue";
import type { Option } from "./options";
import { EDITION, optionOf, roundSeconds } from "./options";
import type { RuleTable } from "./rule-table";

/** All that the rules in force at a table depend on. It has no character in it. */
export interface RulesSource {
  readonly game: Pick<Game, "options" | "houseRules">;
  readonly room: Pick<Room, "spells">;
  readonly systems: readonly ListOwner[];
}

/** The options, rule tables and spell lists in force at one table. */
export class TableRules {
  readonly #source: RulesSource;

  constructor(source: RulesSource) {
    this.#source = source;
  }

  option<Value extends OptionValue>(option: Option<Value>): Value {
    return optionOf(this.#source.game, option);
  }

  get roundSeconds(): number {
    return roundSeconds(this.#source.game);
  }

  /** The DM's cells, or else ours. */
  cells(ruleTable: RuleTable): Cell[][] {
    return this.#source.game.houseRules[ruleTable.id] ?? ruleTable.cells;
  }

  /** Past either end of a table, its nearest row serves (C2). */
  row(ruleTable: RuleTable, key: number): Cell[] {
    const cells = this.cells(ruleTable);
    const index = Math.min(Math.max(key - (ruleTable.first ?? 1), 0), cells.length - 1);
    return present(cells[index], "such row in a rule table");
  }

  /** A row's numbers, as far as it is filled in. */
  numbers(ruleTable: RuleTable, key: number): number[] {
    return this.row(ruleTable, key).filter((cell) => typeof cell === "number");
  }

  number(ruleTable: RuleTable, key: number, column = 0): number {
    return Number(present(this.row(ruleTable, key)[column], "such column in a rule table"));
  }

  get catalogue(): Catalogue {
    const { systems, room } = this.#source;
    return catalogueOf(this.option(EDITION), systems, room.spells);
  }

  /** Finds a spell on one list or, without `list`, on the first that has it. */
  lookUp(name: string, list?: SpellList): Spell | undefined {
    return list === undefined ? this.listings(name)[0] : findNamed(this.catalogue.lists.get(list) ?? [], name);
  }

  /** A spell's row in each list that has it. */
  listings(name: string): Spell[] {
    return [...this.catalogue.lists.values()].flatMap((spells) => findNamed(spells, name) ?? []);
  }
}
