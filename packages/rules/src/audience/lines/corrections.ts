import type { Copy, Roll, ToldLine } from "@dweomer/events";
import { listed } from "@dweomer/events";

/** What the DM did to a line. `rolls` are those that its reader sees, and only they are compared with the old ones. */
export function correctionOf(corrected: Copy["corrected"], rolls: Roll[]): ToldLine["corrected"] {
  if (!corrected) return undefined;
  const { how } = corrected;
  if (how === "strike") return { how, note: "it was struck" };
  const earlier = [...corrected.was];
  const changes = rolls.flatMap(({ who, purpose, sides, faces }) => {
    const index = earlier.findIndex((old) => old.who === who && old.purpose === purpose && old.sides === sides);
    const [old] = index < 0 ? [] : earlier.splice(index, 1);
    if (!old || old.faces.join() === faces.join()) return [];
    return `the ${faces.length > 1 ? faces.length : ""}d${sides} was ${faces.join(", ")}, not ${old.faces.join(", ")}`;
  });
  if (how === "reroll" && rolls.length > 0) return { how, note: listed(["it was rolled again", ...changes]) };
  // A reader who sees no die change must not learn that there were dice.
  if (how === "command" || changes.length === 0) return { how: "command", note: "the DM changed it" };
  return { how, note: listed(changes) };
}
