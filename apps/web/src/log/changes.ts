import type { CharacterView, View } from "@dweomer/events";
import { momentText } from "@dweomer/events/clock";
import { ABILITIES, ABILITY_NAMES } from "@dweomer/events/terms";
import { capitalised, castersOf } from "../caster/wording";

export interface Change {
  what: string;
  before: string;
  after: string;
}

/** What changes for one character, or for the table. */
export interface Changes {
  id: string;
  name: string;
  changes: Change[];
}

type Facts = Record<string, string | number | undefined>;

function characterFacts(character: CharacterView, { seats }: View): Facts {
  const facts: Facts = { Name: character.name, Activity: character.activity, Visibility: character.visibility };
  if (!("hp" in character)) return facts;
  const { hp, casting, coins, items, owner, abilities } = character;
  facts["Hit points"] = `${hp.now} / ${hp.max}${hp.burned ? `, ${hp.burned} burned` : ""}`;
  const casters = castersOf(character);
  for (const [as, { level, pools, spells }] of casters) {
    const suffix = casters.length > 1 ? ` (${as})` : "";
    for (const [pool, { now, max }] of Object.entries(pools)) facts[capitalised(pool) + suffix] = `${now} / ${max}`;
    for (const [spell, { status, progress }] of Object.entries(spells)) facts[spell + suffix] = progress ?? status;
    facts[`Level${suffix}`] = level;
  }
  for (const ability of ABILITIES) facts[ABILITY_NAMES[ability]] = abilities[ability];
  const carried = items.map((item) => item.name ?? item.type).join(", ") || undefined;
  return { ...facts, Casting: casting?.spell, Coins: coins, Items: carried, Player: owner && seats[owner]?.name };
}

function tableFacts({ clock, options }: View): Facts {
  const rules = Object.entries(options).map(([name, value]) => [`Option ${name}`, String(value)]);
  return { Clock: momentText(clock), ...Object.fromEntries(rules) };
}

function compare(before: Facts, after: Facts): Change[] {
  return Object.keys({ ...before, ...after })
    .filter((what) => before[what] !== after[what])
    .map((what) => ({ what, before: String(before[what] ?? "none"), after: String(after[what] ?? "none") }));
}

/** How two views differ, in the words of a character sheet. */
export function changesBetween(before: View, after: View): Changes[] {
  const characters = Object.entries({ ...after.characters, ...before.characters }).map(([id, { name }]) => {
    const [was, now] = [before.characters[id], after.characters[id]];
    const changes =
      was && now
        ? compare(characterFacts(was, before), characterFacts(now, after))
        : compare({ "At the table": was ? "yes" : "no" }, { "At the table": now ? "yes" : "no" });
    return { id, name, changes };
  });
  const table = { id: "", name: "The table", changes: compare(tableFacts(before), tableFacts(after)) };
  return [table, ...characters].filter(({ changes }) => changes.length > 0);
}
