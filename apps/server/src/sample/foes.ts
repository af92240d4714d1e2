import type { Foe } from "@dweomer/events";

export const GHOULS: Foe[] = [
  { name: "Ghoul", hp: 14, count: 2, profile: { armourClass: 6, save: 17, stats: "HD 2 · THAC0 19 · 1d3, 1d3, 1d6" } },
];

/** Prepared and not yet met, for whoever opens the sample to run. */
export const CRYPT_GUARD: Foe[] = [
  { name: "Gnoll", hp: "2d8", count: 8, profile: { armourClass: 5, save: 17, stats: "HD 2 · THAC0 19 · 2d4" } },
  {
    name: "The Pale Abbot",
    hp: 42,
    profile: { armourClass: 4, save: 12 },
    casters: [{ class: "priest", level: 7, system: "slots", prepared: ["Command", "Bless", "Hold Person", "Prayer"] }],
  },
];
