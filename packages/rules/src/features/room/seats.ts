import { type Command, type CommandOf, type Refused, refuse, type SeatView, type Viewer } from "@dweomer/events";
import type { Scene } from "../../engine/scene/scene";
import type { Character } from "../../engine/state/character";
import type { Game } from "../../engine/state/game";
import type { Room } from "../../engine/state/room";

const MANAGING: string[] = ["remove-seat", "close-table", "reopen-table"] satisfies Command["type"][];

/** Whether a command only says who may be at the table. A log that is full, or has ended, still takes those. */
export function isManaging({ type }: { type: string }): boolean {
  return MANAGING.includes(type);
}

export function missingSeat({ seats }: Room, seat: string | null | undefined): Refused | undefined {
  return seat && !seats[seat] ? refuse("not-found", `Nobody at this table has the seat "${seat}".`) : undefined;
}

function anyRemoved(seats: Room["seats"]): boolean {
  return Object.values(seats).some(({ removed }) => removed);
}

/** The seats that have not been removed. */
export function seatsOf({ seats }: Pick<Room, "seats">): Record<string, SeatView> {
  return anyRemoved(seats) ? Object.fromEntries(Object.entries(seats).filter(([, { removed }]) => !removed)) : seats;
}

export function formerSeatsOf({ seats }: Pick<Room, "seats">): Record<string, SeatView> | undefined {
  if (!anyRemoved(seats)) return undefined;
  const former = Object.entries(seats).filter(([, { removed }]) => removed);
  return Object.fromEntries(former.map(([seat, { name }]) => [seat, { name }]));
}

export function removeSeat(scene: Scene, { seat }: CommandOf<"remove-seat">): Refused | undefined {
  const refused = missingSeat(scene.room, seat);
  if (!refused) scene.emit({ type: "seat.removed", seat });
  return refused;
}

export function setClosed(scene: Scene, closed: boolean): Refused | undefined {
  if (closed === Boolean(scene.room.closed))
    return refuse("invalid", `The table is already ${closed ? "closed" : "open"}.`);
  scene.emit({ type: closed ? "table.closed" : "table.reopened" });
  return undefined;
}

/** Refuses a new command that comes from a removed seat, or names one. */
export function removedSeatIn({ seats }: Room, sender: Viewer, command: Command): Refused | undefined {
  if (sender.role === "player" && seats[sender.seat]?.removed)
    return refuse("forbidden", "The DM has removed your seat.");
  const named = ["seat" in command && command.seat, "owner" in command && command.owner, "to" in command && command.to];
  const gone = named.map((seat) => (typeof seat === "string" ? seats[seat] : undefined)).find((seat) => seat?.removed);
  return gone && refuse("not-found", `${gone.name} no longer has a seat at this table.`);
}

/** Owners rewind with the game and seats do not, so this follows every entry and not only the removal. */
export function withoutRemovedSeats(game: Game, { seats }: Room): Game {
  if (!anyRemoved(seats)) return game;
  const unlessRemoved = (seat?: string): string | undefined => (seat && seats[seat]?.removed ? undefined : seat);
  function freed(characters: Record<string, Character>): Record<string, Character> {
    const changed = Object.values(characters).flatMap((character) => {
      const [owner, lentTo] = [character.owner, character.lentTo].map(unlessRemoved);
      const isSame = owner === character.owner && lentTo === character.lentTo;
      return isSame ? [] : [[character.id, { ...character, owner, lentTo }]];
    });
    return changed.length > 0 ? { ...characters, ...Object.fromEntries(changed) } : characters;
  }
  const [characters, retired] = [freed(game.characters), freed(game.retired)];
  return characters === game.characters && retired === game.retired ? game : { ...game, characters, retired };
}
