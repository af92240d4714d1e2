import type { Claim } from "@dweomer/events";
import { useMutation } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { orThrow } from "../../client/api";
import { useTable, useTableApi } from "../../client/context";
import { Button } from "../../ui/button";
import { toast } from "../../ui/toast";

/** Stays across the DM's screen until they say whether a new device is the player that it says it is. */
export function SeatClaim({ claim: { id, seat, code } }: { claim: Claim }): ReactNode {
  const { view, presence } = useTable();
  const api = useTableApi();
  const name = view.seats[seat]?.name;
  const answer = useMutation({
    mutationFn: (granted: boolean) => orThrow(api.post("claims/answer", { claim: id, granted })),
    onError: ({ message }) => void toast(message),
  });
  return (
    <section
      aria-label="Asking for a seat"
      className="flex animate-rise flex-wrap items-center gap-x-3 gap-y-2 border-lamp border-b bg-lit px-4 py-2.5 lg:px-5"
    >
      <KeyRound className="size-5 shrink-0 text-lamp" />
      <div role="alert" className="wrap-anywhere min-w-0 flex-1 basis-56">
        <p>
          <b className="font-semibold">A new device asks for {name}’s seat.</b> Does {name}’s screen show{" "}
          <b className="font-semibold tabular-nums">{code}</b>?
        </p>
        <p className="text-ink-2 text-sm">
          It would play their characters and read their whispers.
          {presence.seats.includes(seat) && ` ${name} is already here on another device.`}
        </p>
      </div>
      <div className="flex gap-2 max-sm:w-full max-sm:*:flex-1">
        <Button busy={answer.isPending} onClick={() => answer.mutate(false)}>
          Turn it away
        </Button>
        <Button variant="main" className="wrap-anywhere" busy={answer.isPending} onClick={() => answer.mutate(true)}>
          Yes, it is {name}
        </Button>
      </div>
    </section>
  );
}
