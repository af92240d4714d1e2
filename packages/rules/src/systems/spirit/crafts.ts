import { LIMITS, type Prose, type Refused, refuse } from "@dweomer/events";
import { setHitPoints } from "../../decide/health";
import { findInBook } from "../../spells/access";
import { gainCantrip } from "./cantrips";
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

function freshId({ character }: Adept, stem: string): string {
  let serial = 1;
  while (character.items.some(({ id }) => id === `${stem}-${serial}`)) serial += 1;
  return `${stem}-${serial}`;
}

function destroy({ scene, id }: ActingAdept, scroll: Scroll, why: string): void {
  scene.emit({ type: "item.lost", character: id, item: scroll.id, why });
}

/** SR5: another's scroll needs a check on the casting score, and a failure destroys it. */
const copy: Craft = {
  doing: ({ name }) => ["copying ", { spell: name }],
  barred(adept, scroll) {
    if (adept.character.items.length < LIMITS.itemsPerCharacter) return wrongKind(adept, scroll);
    return refuse("too-large", `A character carries at most ${LIMITS.itemsPerCharacter} items.`);
  },
  finish(adept, scroll) {
    const { ability } = callingOf(adept);
    if (scroll.author === adept.id || adept.dice.checkAbility("copy-check", ability, adept.abilities[ability])) {
      const item = { ...scroll, id: freshId(adept, "copy"), author: adept.id };
      adept.scene.emit({ type: "item.gained", character: adept.id, item });
    } else destroy(adept, scroll, "ruined in the copying");
  },
};

/** SR6: one Constitution check a spell level. Each failure takes a hit point for good, though never the last. */
function weatherConversion(adept: ActingAdept, level: number): void {
  const checks = Array.from({ length: level }, () => adept.dice.checkAbility("con-check", "con", adept.abilities.con));
  const { hp } = adept.character;
  const max = Math.max(1, hp.max - checks.filter((passed) => !passed).length);
  if (max < hp.max) setHitPoints(adept.scene, adept.id, { max, now: Math.min(hp.now, max) }, "lost for good");
}

/** SR6: the scroll becomes a cantrip, and its level comes off max spirit for good. */
const convert: Craft = {
  doing: ({ name }) => ["converting ", { spell: name }, " to a cantrip"],
  barred(adept, scroll) {
    const { name } = scroll.spell;
    const { max } = adept.pool("spirit");
    if (findInBook(adept, name)?.status === "known") {
      return refuse("invalid", `${adept.name} already has ${name} as a cantrip.`);
    }
    const short = refuse("cannot-afford", `That takes ${levelOf(scroll)} max spirit, and ${adept.name} has ${max}.`);
    return cannotCast(adept, scroll, scroll.spell) ?? (max < levelOf(scroll) ? short : undefined);
  },
  finish(adept, scroll) {
    const level = levelOf(scroll);
    destroy(adept, scroll, "converted");
    gainCantrip(adept, scroll.spell.name, adept.number(TARGETS, scroll.spell.level));
    adept.note({ type: "spirit-converted", total: adept.memory.converted + level });
    adept.refit();
    weatherConversion(adept, level);
  },
};

/** SR7: the scroll becomes an item with daily charges. */
const imbue: Craft = {
  doing: ({ name }) => ["making a talisman from ", { spell: name }],
  barred: (adept, scroll) => cannotCast(adept, scroll, scroll.spell),
  finish(adept, scroll, { charges = 1 }) {
    destroy(adept, scroll, "worked into the talisman");
    const item = talisman(freshId(adept, "talisman"), scroll.spell, charges);
    adept.scene.emit({ type: "item.gained", character: adept.id, item });
  },
};

export const CRAFTS: Record<Work["kind"], Craft> = { copy, convert, imbue };
