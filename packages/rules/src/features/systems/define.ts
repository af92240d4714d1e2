import { type CommandOf, diff, isRefused, LIMITS, type Refused, refuse } from "@dweomer/events";
import { usersOf } from "../../engine/scene/known-systems";
import type { Scene } from "../../engine/scene/scene";
import { findSystem } from "../../engine/scene/table";
import { present } from "../../engine/state/present";
import type { MagicSystem } from "../../engine/system/system";
import { optionFault } from "../house-rules/decide";
import { classesAfter, fitToNewRules, leaveOldRules } from "./refit";

type File = CommandOf<"define-system">["system"];

/** In UTF-8. Each escape stands for one byte. */
function bytesIn(json: string): number {
  return encodeURI(json).replace(/%../g, ".").length;
}

/** The system that a file makes, if this table can have it. */
function systemFrom({ table, game }: Scene, given: File): MagicSystem | Refused {
  const library = present(table.library, "library of systems");
  if (bytesIn(JSON.stringify(given)) > LIMITS.systemBytes) {
    return refuse("too-large", `A system can take up ${LIMITS.systemBytes / 1024} kB at most.`);
  }
  const file = library.format.read(given);
  if (isRefused(file)) return file;
  const system = library.compiled(JSON.stringify(file));
  if (game.ownSystems?.[system.id]) return system;
  if (library.builtIn.some(({ id }) => id === system.id)) {
    const { refusal } = refuse("invalid", `The id "${system.id}" belongs to a built-in system. Give yours another.`);
    return { refusal: { ...refusal, field: "system.id" } };
  }
  return Object.keys(game.ownSystems ?? {}).length < LIMITS.ownSystems
    ? system
    : refuse("too-large", `A table has at most ${LIMITS.ownSystems} systems of its own. Remove one first.`);
}

export function offer(scene: Scene, wanted: readonly MagicSystem[], offered: boolean): void {
  const changing = wanted.filter(({ id }) => offered === Boolean(scene.game.hiddenSystems?.includes(id)));
  const systems = changing.map(({ id, name }) => ({ system: id, name }));
  if (systems.length > 0) scene.emit({ type: "systems.offered", systems, offered });
}

/** A house rule stays only while the part of the file that it overrules does, or it would mask the DM's newer figures. */
export function resetHouseRules(scene: Scene, was: MagicSystem, now?: MagicSystem): void {
  for (const { name, label, default: usual } of was.options) {
    const [value, option] = [scene.game.options[name], now?.options.find((each) => each.name === name)];
    const stays = value === undefined || (option?.default === usual && !optionFault(option, value));
    if (!stays) scene.emit({ type: "option.reset", option: name, label });
  }
  for (const { id, title, cells, first } of was.ruleTables) {
    const ruleTable = now?.ruleTables.find((each) => each.id === id);
    const stays = ruleTable && !diff({ cells, first }, { cells: ruleTable.cells, first: ruleTable.first });
    if (scene.game.houseRules[id] && !stays) scene.emit({ type: "rules.edited", table: id, title });
  }
}

/** The new rules count from now on, and each caster who plays by them is fitted to them at once. */
export function defineSystem(
  scene: Scene,
  { system: file, hidden, classes = {} }: Pick<CommandOf<"define-system">, "system" | "hidden" | "classes">,
): Refused | undefined {
  const system = systemFrom(scene, file);
  if (isRefused(system)) return system;
  const { id, name } = system;
  const was = findSystem(scene, id);
  const changes =
    was && !diff({ ...was.file }, { ...system.file })
      ? []
      : classesAfter(scene, system, usersOf(scene.game, id), classes);
  if (isRefused(changes)) return changes;

  const before = changes.map((change) => leaveOldRules(scene, system, change));
  scene.emit({ type: "system.defined", system: id, name, file: { ...system.file } });
  if (hidden !== undefined) offer(scene, [system], !hidden);
  if (!was) return undefined;
  resetHouseRules(scene, was, system);
  for (const standing of before) fitToNewRules(scene, was, standing);
  return undefined;
}
