import { ABILITIES, COMMON_STORES, type SystemFile } from "@dweomer/events";
import { rowTops } from "./parts";
import type { Path, PlacedStep } from "./places";
import type { Finding } from "./problem";
import { findCounter, findPool } from "./stores";
import type { Need } from "./words";

// Parts that are well formed, and yet could not do what they seem to say.

function findings(at: Path, faults: Record<string, string | false | undefined>): Finding[] {
  return Object.entries(faults).flatMap(([field, message]) => (message ? { path: [...at, field], message } : []));
}

const NO_SPELL = "There is no spell at this point. Put this inside “for each spell”.";
const NO_LEVEL = "There is no spell at this point. Say which level, or put this inside “for each level”.";

/** `per` is what the thing that is changed is kept for. */
function aimFindings(at: Path, per: string | undefined, level: string | undefined, has: readonly Need[]): Finding[] {
  return findings(at, {
    what:
      (per === "spell" && !has.includes("spell") && NO_SPELL) ||
      (per === "level" && level === undefined && !has.includes("level") && NO_LEVEL),
    level: per !== "level" && level !== undefined && "This is not kept by spell level, so it takes no level.",
  });
}

function keptPer(file: SystemFile, what: string): string | undefined {
  return findPool(file, what)?.perLevel ? "level" : findCounter(file, what)?.per;
}

export function stepFindings(file: SystemFile, { path, step, has }: PlacedStep): Finding[] {
  switch (step.do) {
    case "works":
    case "fails":
      return findings(path, { do: path[0] !== "release" && "A spell can work or fail only in the release." });
    case "gain":
    case "lose":
    case "set":
      return aimFindings(path, keptPer(file, step.what), step.level, has);
    case "lock":
    case "unlock":
      return aimFindings(path, step.what, step.level, has);
    case "reset": {
      const isCommon = [...COMMON_STORES, ...ABILITIES].some((name) => name === step.what);
      return findings(path, { what: isCommon && "Only a pool or a counter can be reset." });
    }
    case "roll":
      return findings(path, { under: step.under && step.against === undefined && "Say what the roll is against." });
    case "branch": {
      const otherwise = step.cases.findIndex(({ when }) => when === undefined);
      const isEarly = otherwise >= 0 && otherwise < step.cases.length - 1;
      return findings([...path, "cases", otherwise], { when: isEarly && "“Otherwise” must be the last case." });
    }
    default:
      return [];
  }
}

function costFindings(file: SystemFile): Finding[] {
  return file.costs.flatMap(({ what, at, level, lenient }, index) => {
    const isLate = at === "release" || at === "success";
    return [
      ...aimFindings(["costs", index], keptPer(file, what), level, ["spell", "level"]),
      ...findings(["costs", index], {
        at:
          (what === "coins" && at !== "release" && "Coins are paid at the release.") ||
          (findCounter(file, what) && !isLate && "A counter cannot be paid before the release, or as upkeep."),
        lenient: lenient && (at === "upkeep" || what === "coins") && "This must be paid in full.",
      }),
    ];
  });
}

export function partFindings(file: SystemFile): Finding[] {
  return [
    ...file.classes.flatMap(({ capped, score }, index) =>
      findings(["classes", index], {
        capped: capped && score !== "int" && score !== "wis" && "Only Intelligence or Wisdom can cap the spell level.",
      }),
    ),
    ...file.options.flatMap(({ default: usual, min = 0, max = 100 }, index) =>
      findings(["options", index], {
        default: typeof usual === "number" && (usual < min || usual > max) && `It must be from ${min} to ${max}.`,
      }),
    ),
    ...file.tables.flatMap(({ rows, rowLabels }, index) =>
      findings(["tables", index], {
        rowLabels: rowLabels && rowLabels.length !== rows.length && "There must be one label for each row.",
      }),
    ),
    ...file.pools.flatMap(({ rises, debt }, index) =>
      findings(["pools", index], { debt: rises && debt !== undefined && "A pool that counts up cannot go into debt." }),
    ),
    ...file.counters.flatMap(({ asked, per }, index) =>
      findings(["counters", index], { asked: asked && per !== "caster" && "Only the caster's own can be asked for." }),
    ),
    ...costFindings(file),
    ...file.deeds.flatMap(({ dmOnly, takes, costs, forSpell }, index) => [
      ...findings(["deeds", index], { takes: dmOnly && takes && "A deed for the DM alone takes no time." }),
      ...costs.flatMap(({ what, level }, place) =>
        aimFindings(["deeds", index, "costs", place], keptPer(file, what), level, forSpell ? ["spell", "level"] : []),
      ),
    ]),
    ...file.wordTables.flatMap((table, index) =>
      rowTops(table).flatMap((top, row, tops) =>
        findings(["wordTables", index, "rows", row], {
          upTo: top <= (tops[row - 1] ?? -Infinity) && "Each row must go higher than the one before it.",
        }),
      ),
    ),
  ];
}
