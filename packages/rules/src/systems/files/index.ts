import { type SystemFile, systemFile } from "@dweomer/events";
import fatigue from "./fatigue.json";
import magicDice from "./magic-dice.json";
import manaCheck from "./mana-check.json";
import points5e from "./points-5e.json";
import rollToCast from "./roll-to-cast.json";
import spellCheck from "./spell-check.json";

/** The built-in systems that are written as data, as a DM's own are. */
export const SYSTEM_FILES: SystemFile[] = [manaCheck, points5e, magicDice, rollToCast, spellCheck, fatigue].map(
  (file) => systemFile.parse(file),
);
