import type { WholeCharacter } from "./view";
import { capitalised } from "./words";

type Titled = Pick<WholeCharacter, "profile"> & { casters: Record<string, { level: number }> };

/**
 * "Thief 7", or "Fighter 4 / Wizard 5". A class name with no level of its own renames a lone casting class, and a casting
 * class always shows the level that its system plays by.
 */
export function titleOf({ profile = {}, casters }: Titled): string {
  const { className, level } = profile;
  const casting = Object.entries(casters).map(([as, caster]) => ({ name: capitalised(as), level: caster.level }));
  const [only, more] = casting;
  if (className && level === undefined && only && !more) return `${className} ${only.level}`;
  const isCasting = className ? casting.some(({ name }) => name.toLowerCase() === className.toLowerCase()) : only;
  const own = isCasting || (!className && level === undefined) ? [] : [{ name: className ?? "Level", level }];
  return [...own, ...casting].map((each) => [each.name, each.level].join(" ").trim()).join(" / ");
}
