import type { CastingView } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { clsx } from "clsx";
import type { ReactNode, SubmitEvent } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { CONTROL } from "../../ui/input";
import { inOrder } from "../members/roles";

function Question({ id, name, casting }: { id: string; name: string; casting: CastingView }): ReactNode {
  const { send, pending } = useSend();
  const time = (rounds: number): Promise<unknown> => send({ type: "time-casting", character: id, rounds });

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    void time(Number(new FormData(event.currentTarget).get("rounds")));
  }

  return (
    <form
      aria-label={`Casting time for ${name}`}
      onSubmit={submit}
      className="mx-3 mb-2 flex animate-rise flex-wrap items-center gap-2 rounded-lg border border-edge bg-raised px-3 py-2"
    >
      <p className="wrap-anywhere min-w-0 grow basis-64 font-serif text-prose">
        <b>{name}</b>’s <i>{casting.spell}</i> has the casting time “{casting.unreadTime}”. When does it go off?
      </p>
      <Button busy={pending} onClick={() => time(0)}>
        At its count
      </Button>
      <Button busy={pending} onClick={() => time(1)}>
        As this round ends
      </Button>
      <label className="flex items-center gap-2 text-ink-2 text-sm">
        Rounds
        <input
          name="rounds"
          type="number"
          required
          min={1}
          max={LIMITS.amount}
          defaultValue={2}
          className={clsx(CONTROL, "min-h-control! w-18!")}
        />
      </label>
      <Button type="submit" busy={pending}>
        Set
      </Button>
    </form>
  );
}

/** C11: asks the DM about each casting time that cannot be read. The round goes on meanwhile. */
export function UnreadTimes(): ReactNode {
  return inOrder(useTable().view.characters).map(
    ([id, character]) =>
      "hp" in character &&
      character.casting?.unreadTime !== undefined && (
        <Question key={id} id={id} name={character.name} casting={character.casting} />
      ),
  );
}
