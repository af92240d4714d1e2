import { SPELL_ITEM_TYPES } from "../../engine/system/spell-items";
import type { MagicSystem } from "../../engine/system/system";
import { plainWizard } from "../common/classes";
import { fade, learn, setPages } from "./blood-ink";
import { casting, itemCasting } from "./casting";
import { drainSeveral, touchVampireGem } from "./draining";
import { dreamDue, dreamOnWaking } from "./dreaming";
import { makeGem } from "./gem-making";
import { freshen, lapseDue } from "./lapsing";
import type { CastFields } from "./mana-spells";
import { castFields, MANA_SPELLS } from "./mana-spells";
import { memorise, rest, routine } from "./memorising";
import { evolve, facts, INITIAL, type Memory, type Noted } from "./memory";
import { OPTIONS } from "./options";
import { highestLevel, pools, witchingDue } from "./pools";
import { attackWithStaff, attune, breakStaff, handleStaff, POWERSTAFF } from "./powerstaff";
import { forms, widgets } from "./sheet";
import { feebleMinded, witsDue } from "./spans";
import { RULE_TABLES } from "./tables";
import { tallies } from "./tallies";
import { drawOnGem, drinkPotion, fillGem, GEM, POTION } from "./vessels";

export const spellPoints: MagicSystem<Memory, Noted, CastFields> = {
  id: "spell-points",
  name: "Spell points",
  author: "Rene Vernon and Michael Newton",
  summary: "A spell costs its level, and doubles each time until it is memorised again. Mana returns in dreams.",
  classes: { wizard: plainWizard("int", "wis") },
  options: OPTIONS,
  ruleTables: RULE_TABLES,
  castFields,
  memory: { initial: INITIAL, facts, evolve },
  pools,
  highestLevel,
  casting,
  itemCasting,
  studies: { memorise, learn, attune, "make-gem": makeGem },
  actions: {
    "attack-with-staff": attackWithStaff,
    "handle-staff": handleStaff,
    "break-staff": breakStaff,
    "drink-potion": drinkPotion,
    "fill-gem": fillGem,
    "draw-on-gem": drawOnGem,
    "touch-vampire-gem": touchVampireGem,
    drain: drainSeveral,
    "set-pages": setPages,
  },
  itemTypes: [...SPELL_ITEM_TYPES, POWERSTAFF, POTION, GEM],
  spells: MANA_SPELLS,
  naps: true,
  enteredPlay: freshen,
  poolSet(wizard, pool) {
    if (pool === "mana") freshen(wizard);
  },
  dues: (wizard, since) => [witsDue(wizard), witchingDue(wizard), dreamDue(wizard), lapseDue(wizard, since)],
  nightFilled: rest,
  sleepEnded: dreamOnWaking,
  died: fade,
  hindrance: feebleMinded,
  routine,
  tallies,
  widgets,
  forms,
};
