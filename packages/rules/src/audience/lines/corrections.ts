import type { Copy, Roll, ToldLine } from "@dweomer/events";
import { listed } from "@dweomer/events";
import { rollerName } from "../../engine/scene/names";
import type { SeenTable } from "../../engine/scene/seen";
import type { World } from "../../engine/scene/table";

function hasSeveralRollers(rolls: Roll[]): boolean {
  return rolls.some(({ who }) => who !== rolls[0]?.who);
}

/** Where a line's dice were rolled for several, each label says for whom. */
export function withRollers(rolls: Roll[], table: World | SeenTable): Roll[] {
  if (!hasSeveralRollers(rolls)) return rolls;
  return rolls.map((roll) => ({ ...roll, label: `${rollerName(table, roll.who)}: ${roll.label}` }));
}

/** What the DM did to a line. `rolls` are those that its reader sees, and only they are compared with the old ones. */
export function correctionOf(corrected: Copy["corrected"], rolls: Roll[]): ToldLine["corrected"] {
  if (!corrected) return undefined;
  const { how, notice } = corrected;
  if (how === "strike") return { how, notice, note: "it was struck" };
  const earlier = [...corrected.was];
  const changes = rolls.flatMap(({ who, purpose, label, sides, faces }) => {
    const index = earlier.findIndex((old) => old.who === who && old.purpose === purpose && old.sides === sides);
    const [old] = index < 0 ? [] : earlier.splice(index, 1);
    if (!old || old.faces.join() === faces.join()) return [];
    // Another command may simply roll more dice, or fewer.
    if (how === "command" && old.faces.length !== faces.length) return [];
    const dice = `${faces.length > 1 ? faces.length : ""}d${sides}${hasSeveralRollers(rolls) ? ` (${label})` : ""}`;
    return `the ${dice} was ${faces.join(", ")}, not ${old.faces.join(", ")}`;
  });
  if (how === "reroll" && rolls.length > 0) return { how, notice, note: listed(["it was rolled again", ...changes]) };
  // A reader who sees no die change must not learn that there were dice.
  if (changes.length === 0) return { how: "command", notice, note: "the DM changed it" };
  return { how: "rolls", notice, note: listed(changes) };
}
