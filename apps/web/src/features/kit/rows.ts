import type { CommandOf, FavouriteRoll, Kit, Profile, Supply, Use } from "@dweomer/events";

/** One thing on a list, while it is being edited. `was` is its name and figures when the editing began. */
export interface Row<Figures> {
  key: string;
  name: string;
  figures: Figures;
  was?: [name: string, figures: Figures];
}

export type UseFigures = Pick<Use, "per" | "heals"> & Partial<Pick<Use, "max" | "left">>;

export interface Rows {
  uses: Row<UseFigures>[];
  supplies: Row<Partial<Supply>>[];
  favouriteRolls: Row<FavouriteRoll>[];
}

function listed<Figures>(list: Record<string, Figures> = {}): Row<Figures>[] {
  return Object.entries(list).map(([name, figures]) => ({ key: name, name, figures, was: [name, figures] }));
}

export function rowsOf({ uses, supplies, favouriteRolls }: Kit): Rows {
  return { uses: listed(uses), supplies: listed(supplies), favouriteRolls: listed(favouriteRolls) };
}

/** The rows that were touched, and null for each name that has gone. */
function changesIn<Figures, Sent>(
  before: Row<Figures>[],
  rows: Row<Figures>[],
  sent: (row: Row<Figures>) => Sent,
): Record<string, Sent | null> | undefined {
  const gone = before.filter(({ name }) => !rows.some((row) => row.name.trim() === name));
  const touched = rows.filter((row) => !before.includes(row));
  const changes = [...gone.map(({ name }) => [name, null]), ...touched.map((row) => [row.name.trim(), sent(row)])];
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** Play goes on while the form is open, so what is left is sent only if it was typed, or must move to a new name. */
function unlessKept<Figures, Key extends keyof Figures>(
  { name, figures, was }: Row<Figures>,
  key: Key,
): Figures[Key] | undefined {
  return was?.[0] === name.trim() && was[1][key] === figures[key] ? undefined : figures[key];
}

type Update = Omit<CommandOf<"update-character">, "id" | "type" | "character">;

export function kitChanges(before: Rows, rows: Rows): Update {
  return {
    uses: changesIn(before.uses, rows.uses, (row) => {
      const { max = 1, per, heals } = row.figures;
      const left = unlessKept(row, "left");
      return { max, per, heals, left: left && Math.min(left, max) };
    }),
    supplies: changesIn(before.supplies, rows.supplies, (row) => ({ ...row.figures, count: unlessKept(row, "count") })),
    favouriteRolls: changesIn(before.favouriteRolls, rows.favouriteRolls, ({ figures }) => figures),
  };
}

export function profileChanges(before: Profile, profile: Profile): Update["profile"] {
  const keys = Object.keys(profile) as (keyof Profile)[];
  const changes = keys.filter((key) => profile[key] !== before[key]).map((key) => [key, profile[key] ?? null]);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** What a new character is given. Nothing has gone from lists that began empty, so no entry is null. */
export function newKit(rows: Rows): Pick<CommandOf<"add-character">, keyof Rows> {
  return kitChanges(rowsOf({}), rows) as Pick<CommandOf<"add-character">, keyof Rows>;
}
