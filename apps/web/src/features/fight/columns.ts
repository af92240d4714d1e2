import type { CombatView, WholeCharacter } from "@dweomer/events";
import type { Row } from "./row";

const COLUMNS = {
  count: { heading: "Count", width: "2.125rem" },
  who: { heading: "Who", width: "minmax(0,1.3fr)" },
  armour: { heading: "AC", width: "1.75rem" },
  health: { heading: "Hit points", width: "11.25rem" },
  damage: { heading: "Damage", width: "3.5rem" },
  figures: { heading: "Pools or stats", width: "minmax(0,1.45fr)" },
  declared: { heading: "Declared", width: "minmax(0,1.9fr)" },
  effects: { heading: "Effects", width: "minmax(0,1.55fr)" },
  more: { heading: "", width: "1.5rem" },
};

export type Column = keyof typeof COLUMNS;

/** The columns that have something in them, for this reader and these fighters. A television is read `fromAfar`. */
export function columnsOf(rows: Row[], { stage }: CombatView, runsIt: boolean, fromAfar: boolean): Column[] {
  const some = (has: (character: WholeCharacter) => unknown): boolean =>
    rows.some(({ subjects }) => subjects.some(({ character }) => has(character)));
  const used: Record<Column, boolean> = {
    count: stage === "act",
    who: true,
    armour: !fromAfar && some(({ profile }) => profile?.armourClass !== undefined),
    health: true,
    damage: runsIt,
    figures: some(
      ({ casters, uses, profile }) => (runsIt && profile?.stats) || Object.keys({ ...casters, ...uses }).length,
    ),
    declared: true,
    effects:
      runsIt || some(({ effects, casting, release }) => Object.keys(effects).length || (casting ?? release)?.targets),
    more: runsIt,
  };
  return (Object.keys(COLUMNS) as Column[]).filter((column) => used[column]);
}

export function headingOf(column: Column): string {
  return COLUMNS[column].heading;
}

export function templateOf(columns: Column[]): string {
  return columns.map((column) => COLUMNS[column].width).join(" ");
}
