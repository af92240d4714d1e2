import { listed, type Period, type Profile, signed } from "@dweomer/events";
import type { Clauses } from "../../engine/scene/feature";

const FIGURES: Record<keyof Profile, string> = {
  className: "class",
  level: "level",
  armourClass: "armour class",
  save: "save",
  speed: "speed",
  stats: "stats",
};

const THIS: Record<Period, string> = { day: "today", week: "this week" };

function figureText(name: string, value: Profile[keyof Profile]): string {
  if (value === undefined) return `no ${name}`;
  return typeof value === "number" ? `${name} ${signed(value)}` : `the ${name} “${value}”`;
}

function oneFewer(had = 0, taken = 1): string {
  return had > taken ? `${had - taken} left` : "none left";
}

export const clauses = {
  "profile.changed"({ profile }, { character }) {
    const changed = (Object.keys(FIGURES) as (keyof Profile)[]).filter(
      (key) => profile[key] !== character.profile?.[key],
    );
    return `now has ${listed(changed.map((key) => figureText(FIGURES[key], profile[key])))}`;
  },
  "use.set": ({ name, use }) =>
    use ? ["has ", { spell: name }, ` (${use.left} of ${use.max} ${THIS[use.per]})`] : ["gives up ", { spell: name }],
  "use.spent": ({ name, amount }, { character }) => [
    amount > 1 ? `uses ${amount} of ` : "uses ",
    { spell: name },
    ` (${oneFewer(character.uses?.[name]?.left, amount)})`,
  ],
  "use.returned": ({ name }) => ["has ", { spell: name }, " back"],
  "supply.set": ({ name, supply }) =>
    supply ? ["carries ", { spell: name }, ` (${supply.count})`] : ["no longer carries ", { spell: name }],
  "supply.used": ({ name }, { character }) => [
    "takes one from ",
    { spell: name },
    ` (${oneFewer(character.supplies?.[name]?.count)})`,
  ],
  "favourite.set": ({ name, roll }) =>
    roll ? ["keeps the roll ", { spell: name }, ` (${roll.notation})`] : ["drops the roll ", { spell: name }],
} satisfies Clauses;
