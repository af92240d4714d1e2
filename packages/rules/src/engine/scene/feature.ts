import type {
  CharacterEvent,
  Command,
  GameEvent,
  Prose,
  Refused,
  RewindKind,
  TableEvent,
  Viewer,
} from "@dweomer/events";
import type { Character } from "../state/character";
import type { Game } from "../state/game";
import type { Scene } from "./scene";
import type { SeenOpen, SeenTable } from "./seen";
import type { Table } from "./table";

// The tables that a feature fills in. features/ joins them, and fails to compile if a command or an event is in none.

/** Emits a command's events, or refuses it. */
export type Decider<Each> = (scene: Scene, command: Each, sender: Viewer) => Refused | undefined;
export type Deciders = { [Each in Command as Each["type"]]?: Decider<Each> };

/** What an event does to the character whom it befalls. `table` is as the event's entry found it. */
export type CharacterEvolver<Each> = (
  character: Character,
  event: Each,
  at: { clock: number; table: Table; systems: Table["systems"] },
) => Character;
export type CharacterEvolvers = { [Each in CharacterEvent as Each["type"]]?: CharacterEvolver<Each> };

/** The same, for an event that changes more of the game than one character in play. */
export type GameEvolver<Each> = (game: Game, event: Each, table: Table) => Game;
export type GameEvolvers = { [Each in GameEvent as Each["type"]]?: GameEvolver<Each> };

/** The evolver of an event that appears in the log but changes no state. */
export function unchanged<State>(state: State): State {
  return state;
}

/** The words that follow a character's name in the log, such as "releases Fireball". */
export type Clause<Each> = (event: Each, setting: ClauseSetting) => Prose | string | undefined;
export type Clauses = { [Each in CharacterEvent as Each["type"]]?: Clause<Each> };

export interface ClauseSetting {
  /** Just before the event. */
  character: SeenOpen;
  clock: number;
  /** The entry is a ruling on this character. */
  ruled: boolean;
  /** Just after the entry. */
  table: SeenTable;
}

/** A whole sentence in the log, for an event that is about the table. `told` has all such events that its line tells. */
export type Sentence<Each> = (event: Each, setting: SentenceSetting, told: TableEvent[]) => Prose | string | undefined;
export type Sentences = { [Each in TableEvent as Each["type"]]?: Sentence<Each> };

export interface SentenceSetting {
  /** A seat's id, or `DM`. */
  by: string;
  /** It is projected on demand, since few lines need it. */
  before(): SeenTable;
  after: SeenTable;
  /** For an entry that goes back in time: how. */
  rewind?: RewindKind;
}

/** The clause or sentence of an event that the log does not mention. */
export function untold(): undefined {
  return undefined;
}
