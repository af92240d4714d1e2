import type { WholeCharacter } from "./view";
import { capitalised } from "./words";

type Titled = Pick<WholeCharacter, "profile"> & { casters: Record<string, { level: number }> };

/**
 * What a profile adds to the casting classes: a class of its `own`, as "Fighter 4". A class name with no level has
 * instead `renamed` a lone casting class. A casting class always shows the level that its system plays by.
 */
export function namingOf({ profile: { className, level } = {}, casters }: Titled): { own?: string; renamed?: string } {
  const casting = Object.keys(casters).map((as) => as.toLowerCase());
  if (!className) return level === undefined || casting.length > 0 ? {} : { own: `Level ${level}` };
  if (casting.includes(className.toLowerCase())) return {};
  if (level !== undefined) return { own: `${className} ${level}` };
  return casting.length === 1 ? { renamed: className } : { own: className };
}

/** "Thief 7", or "Fighter 4 / Wizard 5". */
export function titleOf(character: Titled): string {
  const { own, renamed } = namingOf(character);
  const casting = Object.entries(character.casters).map(([as, { level }]) => `${renamed ?? capitalised(as)} ${level}`);
  return [own ?? [], casting].flat().join(" / ");
}
