/** A colour of the theme. */
export type Tone = "hp" | "mana" | "strain" | "spirit" | "slot";

/** A system names the widgets that draw its casters, so that the browser never has to know a system. */
export type Widget =
  PoolWidget | NoticeWidget | CountdownWidget | ChanceWidget | RackWidget | LadderWidget | ListWidget;

/** Draws the pool of that name in the caster's `pools`. */
export interface PoolWidget {
  kind: "gauge" | "pips" | "beads";
  pool: string;
  label: string;
  tone: Tone;
  /** It counts up towards its max, so empty is good. */
  rises?: true;
  /** Where a condition sets in: {at: 9, label: "Fatigued"}. */
  marks?: { at: number; label: string }[];
}

/** A short line, such as "3 days of study missed". */
export interface NoticeWidget {
  kind: "notice";
  text: string;
  warning?: boolean;
}

/** The wait until a game-clock time. The browser counts it down, so that it stays the same from view to view. */
export interface CountdownWidget {
  kind: "countdown";
  /** "Next point" */
  label: string;
  at: number;
}

export interface ChanceWidget {
  kind: "chance";
  /** From 0 to 1. */
  chance: number;
  /** "the next spell works" */
  text: string;
  working: string;
}

/** Slots. The spell list puts what they hold first. */
export interface RackWidget {
  kind: "rack";
  /** By spell level. A patch resends a list whole, and a cast changes only one level. */
  levels: Record<number, RackLevel>;
}

export interface RackLevel {
  slots: number;
  /** A name for each slot that holds a spell. */
  spells: string[];
  blanks: number;
  /** "Sleep ×2 and a 1st-level blank" */
  holds: string;
}

/** Prices that climb with each casting, by spell. For the card: a spell list has them in its notes. */
export interface LadderWidget {
  kind: "ladder";
  label: string;
  tone: Tone;
  spells: Record<string, Rungs>;
}

/** Today's price, and the nearest ones below and above it. */
export interface Rungs {
  was: number[];
  now: number;
  next: number[];
}

/** A few things to cast, by a stable key. For the card: a spell list has them already. */
export interface ListWidget {
  kind: "list";
  label: string;
  /** What holds for all of them: "d20 + 5, for 1 spirit". */
  terms: string;
  rows: Record<string, { name: string; detail: string; chance?: number }>;
}
