import { plays } from "@dweomer/events/plays";
import { listed } from "@dweomer/events/words";
import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { everyoneIn } from "../members/members";

/** Asks a player for the rolls that were left to their real dice. The DM sees them all, and can roll rather than wait. */
export function AwaitedRolls(): ReactNode {
  const { view, viewer, live } = useTable();
  const { send, pending } = useSend();
  const isDm = viewer.role === "dm";
  const awaited = everyoneIn(view).filter((one) => one.awaitedRoll && (isDm || plays(viewer, one)));
  if (!live || awaited.length === 0) return null;
  const rolls = [...new Set(awaited.map(({ awaitedRoll }) => awaitedRoll))].map(
    (roll) => `${roll} for ${listed(awaited.flatMap(({ name, awaitedRoll }) => (awaitedRoll === roll ? name : [])))}`,
  );
  const characters = awaited.map(({ id }) => id);
  return (
    <section aria-label="Awaited rolls" className="flex shrink-0 items-center gap-3 border-b bg-lit px-3 py-2 lg:px-5">
      <Dices aria-hidden="true" className="size-4 shrink-0 text-lamp" />
      <p role="status" className="wrap-anywhere min-w-0 grow text-sm">
        {isDm ? "Waiting for real dice:" : "Roll"} {rolls.join(", and ")}.
      </p>
      <Button
        variant={isDm ? "plain" : "main"}
        className="shrink-0"
        busy={pending}
        onClick={() => send({ type: "roll-awaited", characters })}
      >
        {isDm ? "Roll for them" : "Roll now"}
      </Button>
    </section>
  );
}
