import type { CharacterChange, CharacterView, Preview, View } from "@dweomer/events";
import { momentText } from "@dweomer/events/clock";
import { isUnsure } from "@dweomer/events/preview";
import { ABILITIES, ABILITY_NAMES } from "@dweomer/events/terms";
import { capitalised, castersOf } from "../caster/wording";
import { type Gauge, gaugesOf } from "../table/gauges";

/** Without `after`, it depends on a roll. */
export interface Change {
  what: string;
  before: Gauge | string;
  after?: Gauge | string;
}

/** What changes for one character, or for the table. */
export interface Changes {
  id: string;
  name: string;
  changes: Change[];
}

/** Each by its label, with where in the character it comes from. */
type Facts = Record<string, { path: string[]; value: Gauge | string }>;

const NONE = "None";

function factsOf(character: CharacterView, seats: View["seats"]): Facts {
  const facts: Facts = {};
  function note(what: string, value: string | number | undefined, ...path: string[]): void {
    facts[what] = { path, value: capitalised(String(value ?? "")) || NONE };
  }
  const names = (named: { name?: string }[]): string => named.map(({ name }) => name).join(", ");
  for (const gauge of gaugesOf(character)) facts[gauge.label] = { path: gauge.path, value: gauge };
  note("Name", character.name, "name");
  note("Activity", character.activity, "activity");
  note("Visibility", character.visibility, "visibility");
  if (!("hp" in character)) return facts;

  const casters = castersOf(character);
  for (const [as, { level, spells }] of casters) {
    const suffix = casters.length > 1 ? ` (${as})` : "";
    note(`Level${suffix}`, level, "casters", as, "level");
    for (const [spell, { status, progress, ways }] of Object.entries(spells)) {
      const told = progress ?? (status === "known" && Object.values(ways ?? {})[0]?.note);
      note(spell + suffix, told || status, "casters", as, "spells", spell, "status");
    }
  }
  for (const ability of ABILITIES) note(ABILITY_NAMES[ability], character.abilities[ability], "abilities", ability);
  note("Casting", character.casting?.spell, "casting");
  note("Effects", names(Object.values(character.effects)), "effects");
  note("Items", names(character.items), "items");
  note("Coins", character.coins, "coins");
  note("Player", character.owner && seats[character.owner]?.name, "owner");
  return facts;
}

function characterChanges(change: CharacterChange, seats: View["seats"]): Change[] {
  const { before, after, unsure } = change;
  const wholly = unsure.some((path) => path.length === 0);
  if (!before || !after) {
    return [{ what: "At the table", before: before ? "Yes" : "No", after: wholly ? undefined : after ? "Yes" : "No" }];
  }
  if (wholly) return [{ what: "Everything", before: "As it is" }];
  const [was, now] = [factsOf(before, seats), factsOf(after, seats)];
  return Object.entries({ ...was, ...now }).flatMap(([what, { path }]): Change[] => {
    const [old, fresh] = [was[what]?.value ?? NONE, now[what]?.value ?? NONE];
    if (isUnsure(change, ...path)) return [{ what, before: old }];
    return JSON.stringify(old) === JSON.stringify(fresh) ? [] : [{ what, before: old, after: fresh }];
  });
}

function tableChanges(view: View, { clock, view: next }: Preview): Change[] {
  const moment = (at: number): string => capitalised(momentText(at));
  const fight = ({ combat }: View): string => (combat ? `Round ${combat.round}` : NONE);
  const options = Object.entries(next?.options ?? {}) as [keyof View["options"], unknown][];
  return [
    { what: "Clock", before: moment(view.clock), after: clock === undefined ? undefined : moment(clock) },
    { what: "Fight", before: fight(view), after: fight(next ?? view) },
    ...options.map(([name, value]) => ({
      what: `Option ${name}`,
      before: String(view.options[name]),
      after: String(value),
    })),
  ].filter(({ before, after }) => before !== after);
}

/** What a preview would change, in the words of a character sheet. */
export function changesIn(preview: Preview, view: View): Changes[] {
  const characters = Object.entries(preview.characters).map(([id, change]) => ({
    id,
    name: (change.before ?? change.after)?.name ?? id,
    changes: characterChanges(change, view.seats),
  }));
  const table = { id: "", name: "The table", changes: tableChanges(view, preview) };
  return [...characters, table].filter(({ changes }) => changes.length > 0);
}
