import type { Visibility } from "@dweomer/events";
import type { Character } from "../state/character";
import type { Game } from "../state/game";
import { visibilityOf } from "../state/visibility";
import type { MagicSystem } from "../system/system";
import type { Table } from "./table";

/** Everyone who plays by a system, in play or retired. */
export function usersOf({ characters, retired }: Game, id: string): Character[] {
  return [...Object.values(characters), ...Object.values(retired)].filter(({ casters }) =>
    Object.values(casters).some(({ system }) => system === id),
  );
}

/** Catalogues and views are cached by the list of systems, so the same systems must make the same list. */
const LAST_KNOWN = new WeakMap<Table["systems"], { secret: string; known: MagicSystem[] }>();

/** The party knows nothing of a table's own system while it is hidden, unless they see someone play by it. */
export function systemsKnownToParty(
  { game, systems }: Pick<Table, "game" | "systems">,
  sightOf: (character: Character) => Visibility = visibilityOf,
): Table["systems"] {
  if (!game.hiddenSystems || !game.ownSystems) return systems;
  const ids = game.hiddenSystems.filter(
    (id) => game.ownSystems?.[id] && usersOf(game, id).every((user) => sightOf(user) !== "open"),
  );
  if (ids.length === 0) return systems;
  const [secret, last] = [JSON.stringify(ids), LAST_KNOWN.get(systems)];
  if (last?.secret === secret) return last.known;
  const known = systems.filter(({ id }) => !ids.includes(id));
  LAST_KNOWN.set(systems, { secret, known });
  return known;
}
