import { bookField, SCHOOL_FIELD } from "../../spells/fields";
import type { MagicSystem } from "../../system";
import { casting, forgetShock, shockDue } from "./casting";
import { CHARM } from "./charms";
import { strainRow } from "./cost";
import { lapseDue, review, routine } from "./daily-study";
import { checksDue, learn, relearn } from "./learning";
import { evolve, facts, type Memory, type Noted } from "./memory";
import { pools } from "./pools";
import { forms, progress, tallies, widgets } from "./sheet";
import { manaDue, restoreStrain } from "./sleep";
import { GRIDS, OPTIONS } from "./tables";

export const manaStrain: MagicSystem<Memory, Noted> = {
  id: "mana-strain",
  name: "Mana and strain",
  author: "Thanatos",
  summary: "Any known spell, as often as mana and strain allow. A wizard can push past both, at a risk.",
  classes: {
    wizard: { abilities: ["int", "con"], fields: [SCHOOL_FIELD, bookField("wizard")] },
    bard: { abilities: ["int", "con"], fields: [bookField("wizard")] },
  },
  options: OPTIONS,
  grids: GRIDS,
  memory: { initial: { checks: {} }, facts, evolve },
  pools,
  highestLevel: (mage) => strainRow(mage).length,
  casting,
  studies: { review, learn, relearn },
  itemTypes: [CHARM],
  dues: (mage) => [shockDue(mage), checksDue(mage), manaDue(mage), lapseDue(mage)],
  nightFilled: restoreStrain,
  died: forgetShock,
  routine,
  tallies,
  widgets,
  forms,
  progress,
};
