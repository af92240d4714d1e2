/** What real lists call each column, without case or punctuation. Where a list has two, the earlier name wins. */
const TITLES = {
  name: ["spellname", "name", "spell", "spells", "title"],
  level: ["spelllevel", "level", "lvl", "lv", "lev", "spelllvl", "circle"],
  list: ["list", "spelllist", "class", "classes", "caster", "casterclass", "spelltype", "type"],
  schools: ["schools", "school"],
  spheres: ["spheres", "sphere"],
  castingTime: ["castingtime", "casttime", "casting", "ct", "time"],
  components: ["components", "component", "comp"],
  reversible: ["reversible", "reverse", "rev"],
  duration: ["duration", "dur"],
};

export type Column = keyof typeof TITLES;
export type Cells = Partial<Record<Column, string>>;

/** A row of any format, as text. One with a `fault` is left out for that reason. */
export interface Row extends Cells {
  row: number;
  sheet?: string;
  fault?: string;
}

const COLUMNS = Object.keys(TITLES) as Column[];

export function tidy(text: string): string {
  return text
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize();
}

/** Where each column stands among these titles. */
export function placesOf(titles: string[]): Map<Column, number> {
  const plain = titles.map((title) => title.toLowerCase().replace(/[^a-z0-9]/g, ""));
  const places = COLUMNS.map((column): [Column, number] => [
    column,
    TITLES[column].map((title) => plain.indexOf(title)).find((place) => place >= 0) ?? -1,
  ]);
  return new Map(places.filter(([, place]) => place >= 0));
}

export function cellsAt(places: Map<Column, number>, values: string[]): Cells {
  return Object.fromEntries([...places].map(([column, place]) => [column, values[place] ?? ""]));
}
