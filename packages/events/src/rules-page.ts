/** `GET systems/:id/page`: a system's rules in sentences, with this table's house rules. All of it is plain text. */
export interface RulesPage {
  title: string;
  /** The system's own summary and credit. */
  opening: string[];
  sections: { heading: string; blocks: PageBlock[] }[];
}

export type PageBlock =
  | { kind: "text"; text: string }
  | { kind: "list"; items: PageItem[] }
  | { kind: "table"; title: string; hint?: string; head: string[]; rows: string[][] };

export interface PageItem {
  /** What the item is about, to be set in bold before its text. */
  term?: string;
  text: string;
  items?: PageItem[];
}
