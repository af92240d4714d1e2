import type { MagicSystem } from "../engine/system/system";
import { blanks } from "./blanks";
import { manaCheck } from "./mana-check";
import { manaStrain } from "./mana-strain";
import { slots } from "./slots";
import { spellPoints } from "./spell-points";
import { spirit } from "./spirit";

/** The one place outside a system's own folder that names it. */
export const SYSTEMS: MagicSystem[] = [manaStrain, spellPoints, blanks, slots, spirit, manaCheck];
