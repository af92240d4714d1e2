import { LIMITS, type Prose, type Refused, refuse, SELF } from "@dweomer/events";
import { findInBook } from "../../engine/system/access";
import { NAME } from "../../engine/system/caster";
import { gainCantrip } from "./cantrips";
import { copiesSafely, markCopied } from "./copied";
import { cannotCast, type Scroll, talisman, wrongKind } from "./items";
import type { ActingAdept, Adept, Work } from "./memory";
import { callingOf } from "./pools";
import { TARGETS } from "./tables";

/** What is particular to one kind of scroll work. */
interface Craft {
  /** "copying Scroll of Web" */
  doing(scroll: Scroll): Prose;
  /** Why it cannot be begun on this scroll. The DM may overrule it. */
  barred(adept: Adept, scroll: Scroll): Refused | undefined;
  finish(adept: ActingAdept, scroll: Scroll, work: Work): void;
}

/** A level 0 scroll counts as level 1, so that no work is free. */
export function levelOf({ spell }: Scroll): number {
  return Math.max(1, spell.level);
}

function freshId({ items }: Adept, stem: string): string {
  let serial = 1;
  while (items.some(({ id }) => id === `${stem}-${serial}`)) serial += 1;
  return `${stem}-${serial}`;
}

/** SR5: another's scroll needs a check on the casting score the first time, and a failure destroys it. */
const copy: Craft = {
  doing: ({ name }) => ["copying ", { spell: name }],
  barred(adept, scroll) {
    if (adept.items.length < LIMITS.itemsPerCharacter) return wrongKind(adept, scroll);
    return refuse("too-large", `A character carries at most ${LIMITS.itemsPerCharacter} items.`);
  },
  finish(adept, scroll) {
    const { ability } = callingOf(adept);
    if (copiesSafely(adept, scroll) || adept.dice.checkAbility("copy-check", ability, adept.abilities[ability])) {
      if (!copiesSafely(adept, scroll)) markCopied(adept, scroll.id, true);
      adept.gainItem({ ...scroll, id: freshId(adept, "copy"), author: SELF });
    } else adept.loseItem(scroll.id, "ruined in the copying");
  },
};

/** SR6: one Constitution check a spell level. Each failure takes a hit point for good, though never the last. */
function weatherConversion(adept: ActingAdept, level: number): void {
  const checks = Array.from({ length: level }, () => adept.dice.checkAbility("con-check", "con", adept.abilities.con));
  const { hp } = adept;
  const max = Math.max(1, hp.max - checks.filter((passed) => !passed).length);
  if (max < hp.max) adept.setHitPoints({ max, now: Math.min(hp.now, max) }, "lost for good");
}

/** SR6: the scroll becomes a cantrip, and its level comes off max spirit for good. */
const convert: Craft = {
  doing: ({ name }) => ["converting ", { spell: name }, " to a cantrip"],
  barred(adept, scroll) {
    const { name } = scroll.spell;
    const { max } = adept.pool("spirit");
    if (findInBook(adept, name)?.status === "known") {
      return refuse("invalid", `${NAME} already has ${name} as a cantrip.`);
    }
    const short = refuse("cannot-afford", `That takes ${levelOf(scroll)} max spirit, and ${NAME} has ${max}.`);
    return cannotCast(adept, scroll, scroll.spell) ?? (max < levelOf(scroll) ? short : undefined);
  },
  finish(adept, scroll) {
    const level = levelOf(scroll);
    adept.loseItem(scroll.id, "converted");
    gainCantrip(adept, scroll.spell.name, adept.number(TARGETS, scroll.spell.level));
    adept.note({ type: "spirit-converted", total: adept.memory.converted + level });
    adept.resizePools();
    weatherConversion(adept, level);
  },
};

/** SR7: the scroll becomes an item with daily charges. */
const imbue: Craft = {
  doing: ({ name }) => ["making a talisman from ", { spell: name }],
  barred: (adept, scroll) => cannotCast(adept, scroll, scroll.spell),
  finish(adept, scroll, { charges = 1 }) {
    adept.loseItem(scroll.id, "worked into the talisman");
    adept.gainItem(talisman({ id: freshId(adept, "talisman"), spell: scroll.spell, kind: scroll.kind }, charges));
  },
};

export const CRAFTS: Record<Work["kind"], Craft> = { copy, convert, imbue };
