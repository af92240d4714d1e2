import { type CasterClass, type Event, isRoomEvent, type Refused, type Roll } from "@dweomer/events";
import { Actor } from "./actor";
import { Dice, type DieSource } from "./dice/dice";
import { evolveGame } from "./evolve/game";
import { present } from "./present";
import { keysOf } from "./records";
import type { Character, Game, Room, Table, World } from "./state";

/** What an accepted command comes to. */
export interface Decision {
  events: Event[];
  rolls: Roll[];
}

/**
 * A decision in progress. Each event is applied as it is emitted, so a rule always reads the game as the rules before
 * it left it. A refused scene is simply dropped, which is why a refusal changes nothing.
 */
export class Scene implements World, Decision {
  readonly events: Event[] = [];
  readonly rolls: Roll[] = [];
  readonly room: Room;
  game: Game;

  constructor(
    readonly table: Table,
    private readonly source: DieSource,
    readonly forced = false,
    /** Whether that roll would stop the command to ask for real dice. */
    readonly wouldAsk = (_who: string, _purpose: string): boolean => false,
  ) {
    this.room = table.room;
    this.game = table.game;
  }

  emit(event: Event): void {
    if (!isRoomEvent(event)) this.game = evolveGame(this.game, event, this.table.seq + 1);
    this.events.push(event);
  }

  character(id: string): Character {
    return present(this.game.characters[id], "such character");
  }

  actor(id: string, as: CasterClass): Actor {
    return new Actor(this, id, as);
  }

  actors(id: string): Actor[] {
    return keysOf(this.character(id).casters).map((as) => this.actor(id, as));
  }

  dice(who: string): Dice {
    return new Dice(who, this.source, (roll) => this.rolls.push(roll));
  }

  /** Tries one part of a larger command. If that part is refused it leaves no trace, and the rest can go on. */
  attempt(part: () => Refused | undefined): Refused | undefined {
    const takeBack = this.bookmark();
    const refused = part();
    if (refused) takeBack();
    return refused;
  }

  /** Asks whether a part that rolls no dice would be refused, and leaves no trace either way. */
  rehearse(part: () => Refused | undefined): Refused | undefined {
    const takeBack = this.bookmark();
    const refused = part();
    takeBack();
    return refused;
  }

  private bookmark(): () => void {
    const { game } = this;
    const { length } = this.events;
    return () => {
      this.game = game;
      this.events.length = length;
    };
  }

  /** A rule's refusal, unless the DM is forcing this command (C14). */
  overrule(refused: Refused | undefined): Refused | undefined {
    return refused && !this.forced ? { refusal: { ...refused.refusal, forceable: true } } : undefined;
  }
}
