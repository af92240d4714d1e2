import type { MagicSystem } from "../../engine/system/system";
import { BARD, plainWizard } from "../common/classes";
import { bookField } from "../common/fields";
import { casting, forgetShock, shockDue } from "./casting";
import { CHARM } from "./charms";
import { strainRow } from "./cost";
import { lapseDue, resumeCount, review, routine } from "./daily-study";
import { checksDue, learn, relearn } from "./learning";
import { evolve, facts, type Memory, type Noted } from "./memory";
import { pools } from "./pools";
import { forms, progress, tallies, widgets } from "./sheet";
import { manaDue, restoreStrain } from "./sleep";
import { OPTIONS, RULE_TABLES } from "./tables";

export const manaStrain: MagicSystem<Memory, Noted> = {
  id: "mana-strain",
  name: "Mana and strain",
  author: "Thanatos",
  summary: "Any known spell, as often as mana and strain allow. A wizard can push past both, at a risk.",
  classes: {
    wizard: plainWizard("int", "con"),
    bard: { ...BARD, abilities: ["int", "con"], fields: () => [bookField("wizard")] },
  },
  options: OPTIONS,
  ruleTables: RULE_TABLES,
  memory: { initial: { checks: {} }, facts, evolve },
  pools,
  highestLevel: (mage) => strainRow(mage).length,
  casting,
  studies: { review, learn, relearn },
  itemTypes: [CHARM],
  enteredPlay: resumeCount,
  dues: (mage) => [shockDue(mage), checksDue(mage), manaDue(mage), lapseDue(mage)],
  nightFilled: restoreStrain,
  died: forgetShock,
  routine,
  tallies,
  widgets,
  forms,
  progress,
};
