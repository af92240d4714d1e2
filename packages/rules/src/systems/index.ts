import type { MagicSystem } from "../engine/system/system";
import { blanks } from "./blanks";
import { SYSTEM_FILES } from "./files";
import { manaStrain } from "./mana-strain";
import { slots } from "./slots";
import { spellPoints } from "./spell-points";
import { spirit } from "./spirit";
import { compileSystem } from "./written/compile";

/** The one place outside a system's own folder that names it. */
export const SYSTEMS: MagicSystem[] = [
  manaStrain,
  spellPoints,
  blanks,
  slots,
  spirit,
  ...SYSTEM_FILES.map((file) => compileSystem(file, { builtIn: true })),
];
