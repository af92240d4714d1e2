import { SPELL_ITEM_TYPES } from "../../items/spell-items";
import { bookField, SCHOOL_FIELD } from "../../spells/fields";
import type { MagicSystem } from "../../system";
import { fade, learn, setPages } from "./blood-ink";
import { casting, itemCasting } from "./casting";
import { drainSeveral, SYSTEM_ID, touchVampireGem } from "./draining";
import { dreamDue, dreamOnWaking } from "./dreaming";
import { makeGem } from "./gem-making";
import { MANA_SPELLS } from "./mana-spells";
import { memorise, rest, routine } from "./memorising";
import { evolve, facts, INITIAL, type Memory, type Noted } from "./memory";
import { OPTIONS } from "./options";
import { highestLevel, pools, witchingDue } from "./pools";
import { attackWithStaff, attune, breakStaff, handleStaff, POWERSTAFF } from "./powerstaff";
import { forms, widgets } from "./sheet";
import { feebleMinded, witsDue } from "./spans";
import { GRIDS } from "./tables";
import { tallies } from "./tallies";
import { drawOnGem, drinkPotion, fillGem, GEM, POTION } from "./vessels";

export const spellPoints: MagicSystem<Memory, Noted> = {
  id: SYSTEM_ID,
  name: "Spell points",
  author: "Rene Vernon and Michael Newton",
  summary: "A spell costs its level, and doubles each time until it is memorised again. Mana returns in dreams.",
  classes: { wizard: { abilities: ["int", "wis"], fields: [SCHOOL_FIELD, bookField("wizard")] } },
  options: OPTIONS,
  grids: GRIDS,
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
  dues: (wizard) => [witsDue(wizard), witchingDue(wizard), dreamDue(wizard)],
  nightFilled: rest,
  sleepEnded: dreamOnWaking,
  died: fade,
  hindrance: feebleMinded,
  routine,
  tallies,
  widgets,
  forms,
};
