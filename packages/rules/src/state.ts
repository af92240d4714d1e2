import type {
  Abilities,
  Camp,
  CasterClass,
  CastOutcome,
  Cell,
  DiceMode,
  Dispute,
  EventOf,
  Item,
  Manner,
  Options,
  Plan,
  Price,
  SeatView,
  Session,
  Side,
  Spell,
  SpellFigures,
  SpellStatus,
  Spheres,
  Visibility,
} from "@dweomer/events";
import { OPENING_CLOCK } from "@dweomer/events";
import type { Phase } from "./machine";

/** Raise it with any change to the shapes below or to a system's memory: older snapshots are then thrown away. */
export const STATE_VERSION = 3;

/** Everything that the log adds up to, just after entry `seq`. Plain JSON. */
export interface Table {
  seq: number;
  room: Room;
  game: Game;
}

/** What the rules read: a table, or a decision that is part of the way through changing one. */
export type World = Readonly<Pick<Table, "room" | "game">>;

/** What a rewind leaves alone. */
export interface Room {
  name: string;
  /** A removed seat stays, so that its lines keep its name and its moves can be decided again. */
  seats: Record<string, SeatView & { removed?: true }>;
  closed?: true;
  /** Where play goes on, once this log has ended. */
  nextTable?: string;
  dice: DiceMode;
  /** The table's own spells. */
  spells: Spell[];
  spellsChangedAt: number;
  /** The entries, one unless it was an amendment, that last changed the game. They are what `undo` takes back. */
  lastMove?: { first: number; seq: number; by: string; rolled: boolean; rewind: boolean };
  /** The seqs that `basedOn` is held against. */
  rewoundAt: number;
  timeMovedAt: number;
  /** The open ones. */
  disputes: Dispute[];
  /** All but the newest. They are kept apart so that an entry need not copy the list. */
  pastSessions: Session[];
  session: Session;
  /** Whether the newest session has earned the name. Only the first can be without it, while the table is being set up. */
  sessionCounts: boolean;
  stretch: Stretch;
}

/** Play without a long pause. It becomes a session once there has been enough of it. */
export interface Stretch {
  first: number;
  beganAt: number;
  lastPlayedAt: number;
  moves: number;
}

/** What a rewind takes back. */
export interface Game {
  clock: number;
  /** Only those that the DM has set. */
  options: Options;
  /** The cells of the rule tables that the DM has edited, by table id. */
  houseRules: Record<string, Cell[][]>;
  /** Coins for costly components (C13), by the spell's name. */
  spellPrices: Record<string, number>;
  characters: Record<string, Character>;
  /** Out of play, and kept whole. Nothing falls due for them. */
  retired: Record<string, Character>;
  combat?: Combat;
  /** Kept while an ambush has broken it. */
  camp?: Camp;
}

export interface Combat {
  round: number;
  stage: "declare" | "act";
  /** This round's initiative by side, for latecomers to share. */
  sides: Partial<Record<Side, number>>;
}

export interface Character {
  id: string;
  name: string;
  owner?: string;
  lentTo?: string;
  claimable?: boolean;
  /** It is cleared when its fight ends. */
  monster?: boolean;
  visibility: Visibility;
  /** Each entry that showed the party more, and what they saw before it. If it is rewound, they see that again. */
  reveals: { seq: number; from: Visibility }[];
  note?: string;
  phase: Phase;
  hp: HitPoints;
  abilities: Abilities;
  coins?: number;
  armour: number;
  /** Absent while the character has the spellbook. */
  bookLostAt?: number;
  items: Item[];
  casters: Partial<Record<CasterClass, CasterState>>;
  casting?: Casting;
  lastCast?: { spell: string; outcome: CastOutcome; paid: Price };
  night?: Night;
  /** The last noon-to-noon day whose night became full, and when it did. */
  restedDay?: number;
  restedAt?: number;
  study?: Sitting;
  /** What the last downtime had no time for. */
  plans?: Plan[];
  wakesAt?: number;
  fighter?: { side: Side; count?: number; acted?: boolean };
  effects: Record<string, Effect>;
  spellDice: Record<string, string>;
}

export interface Effect {
  name: string;
  began: number;
  duration?: string;
  endsAt?: number;
  /** Its caster's level, kept while its dice are still to be rolled. */
  level?: number;
  /** The share of those dice's duration that it lasts, if not all. */
  strength?: number;
}

export interface HitPoints {
  now: number;
  max: number;
  /** Missing points that were spent on spells, which cures do not reach (C3). */
  burned: number;
  /** Those of the burned points that only rest mends. */
  deep: number;
}

export interface CasterState {
  system: string;
  level: number;
  school?: string;
  spheres?: Spheres;
  pools: Record<string, Pool>;
  spells: Record<string, BookSpell>;
  /** How many spells this caster has released. It orders releases that fall in the same second. */
  releases: number;
  /** Whatever its system keeps. The core never looks inside. */
  memory: unknown;
}

export interface Pool {
  now: number;
  max: number;
  /** How far the DM has moved the max from the rules' figure. */
  ruled?: number;
}

export interface BookSpell extends SpellFigures {
  status: SpellStatus;
  /** Time that counts towards learning or relearning it. A change of status starts it afresh. */
  studiedSeconds?: number;
  lastRelease?: { at: number; order: number };
}

/** A spell and how it is cast: enough to price it, before it has begun or after. */
export interface Attempt extends Manner {
  spell: SpellFigures;
}

export interface Casting extends Attempt {
  as: CasterClass;
  paid: Price;
  /** The part of `paid` that the activation took. Absent until the focus. */
  paidToActivate?: Price;
  /** In combat: the round at whose end it falls due, or a casting time that could not be read. */
  timing?: { round?: number; unread?: string };
}

/** A run of sleep with only short breaks (C7). It is kept after waking, since the sleeper may yet resume it. */
export interface Night {
  began: number;
  /** The noon-to-noon day that it belongs to. */
  day: number;
  needSeconds: number;
  /** It follows a broken night of the same day. */
  restarted: boolean;
  full: boolean;
  /** Slept before the present sleep, or in all if the character is awake. */
  sleptSeconds: number;
  /** When the latest sleep began and, once it has, ended. */
  since: number;
  wokeAt?: number;
  restful: boolean;
}

/** One unbroken stretch of study. */
export interface Sitting extends Omit<EventOf<"study.began">, "type" | "character"> {
  began: number;
}

export const EMPTY_TABLE: Table = {
  seq: 0,
  room: {
    name: "",
    seats: {},
    dice: "server",
    spells: [],
    spellsChangedAt: 0,
    rewoundAt: 0,
    timeMovedAt: 0,
    disputes: [],
    pastSessions: [],
    session: { number: 1, first: 1, last: 0, through: 0, beganAt: 0, lastPlayedAt: 0 },
    sessionCounts: false,
    stretch: { first: 1, beganAt: 0, lastPlayedAt: 0, moves: 0 },
  },
  game: { clock: OPENING_CLOCK, options: {}, houseRules: {}, spellPrices: {}, characters: {}, retired: {} },
};
