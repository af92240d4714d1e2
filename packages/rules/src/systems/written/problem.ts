import { capitalised } from "@dweomer/events";
import { type Path, valueAt } from "./places";

/** Something wrong with a file. */
export interface Problem {
  path: Path;
  /** The path in words: "Pools, Ember, max". */
  where: string;
  /** A sentence for a DM. */
  message: string;
  /** The part of the text at fault. A `suggestion` goes in its place. */
  from?: number;
  to?: number;
  suggestion?: string;
}

export type Finding = Omit<Problem, "where">;

const ONE_OF: Record<string, string> = { steps: "step", release: "step", cases: "case", rows: "row" };

/** An item of a list goes by its label or name, or else by its number. */
export function whereIs(file: unknown, path: Path): string {
  const parts = path.flatMap((key, index) => {
    if (typeof key === "string") {
      const isNumbered = index > 0 && key in ONE_OF && index < path.length - 1;
      return isNumbered ? [] : key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
    }
    const noun = ONE_OF[String(path[index - 1])];
    const item = valueAt(file, path.slice(0, index + 1));
    const name = noun ? undefined : (valueAt(item, ["label"]) ?? valueAt(item, ["name"]));
    return typeof name === "string" && name ? name.slice(0, 80) : `${noun ?? "number"} ${key + 1}`;
  });
  return capitalised(parts.join(", ")) || "The file";
}
