import type { BalanceQuestion, Refused, Viewer } from "@dweomer/events";
import { listed, refuse } from "@dweomer/events";
import { audienceOf, tableSeenBy } from "../../audience/secrets/seen-table";
import { findSystem, type Table } from "../../engine/scene/table";
import type { Game } from "../../engine/state/game";
import { EMPTY_ROOM } from "../../engine/state/room";
import type { MagicSystem } from "../../engine/system/system";

/** A game's rules, with nobody in it. Nobody there has a purse, so the prices that the DM keeps secret are left out. */
export function emptied(game: Game): Game {
  return { ...game, characters: {}, retired: {}, spellPrices: {}, combat: undefined, camp: undefined };
}

/** Where a playtest is played: the table's rules as they are today, and the system to test. */
export interface Setting {
  table: Table;
  system: MagicSystem;
}

export function settingOf(table: Table, viewer: Viewer, asked: BalanceQuestion["system"]): Setting | Refused {
  const empty = { ...table, room: { ...EMPTY_ROOM, spells: table.room.spells }, game: emptied(table.game) };
  const { systems } = tableSeenBy(table, audienceOf(viewer));
  const system = typeof asked === "string" ? findSystem({ systems }, asked) : undefined;
  if (system) return { table: empty, system };
  return refuse("invalid", `"${asked}" is not one of the systems: ${listed(systems.map(({ id }) => id))}.`);
}
