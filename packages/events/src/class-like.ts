import type { CasterClass, SpellList } from "./terms";

/** Of another system's classes, the one of the same name, or else one with the same spell list, or else the first. */
export function classLike(
  classes: Record<CasterClass, { list: SpellList }>,
  as: CasterClass,
  list: SpellList | undefined,
): CasterClass {
  const names = Object.keys(classes);
  return names.find((name) => name === as) ?? names.find((name) => classes[name]?.list === list) ?? names[0] ?? as;
}
