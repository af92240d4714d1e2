import type { TakenSeat } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { orThrow, tableApi } from "../../client/api";
import { storeKey } from "../../client/stored-keys";
import { Button } from "../../ui/button";
import { Input } from "../../ui/input";
import { Notice } from "../../ui/notice";
import type { Admission } from "./admit";

interface JoinProps {
  table: string;
  invitation: Admission;
  onSeated: (key: string) => void;
}

export function Join({ table, invitation, onSeated }: JoinProps): ReactNode {
  const [name, setName] = useState("");
  const seating = useMutation({
    mutationFn: () => orThrow(tableApi(table, invitation.key).post<TakenSeat>("seats", { name })),
    onSuccess({ key }) {
      storeKey({ table, name: invitation.name, role: "player", key });
      onSeated(key);
    },
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    seating.mutate();
  }

  return (
    <main className="flex flex-1 overflow-y-auto">
      <Notice heading="h1" title={invitation.name}>
        <p>There is a seat for you at this table.</p>
        <form onSubmit={submit} className="mt-2 flex w-full flex-col gap-4 text-left">
          <Input
            label="Your name"
            hint="Your own, not your character's. That comes next."
            error={seating.error?.message}
            required
            autoFocus
            autoComplete="given-name"
            maxLength={LIMITS.nameLength}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <Button type="submit" variant="main" size="touch" busy={seating.isPending || seating.isSuccess}>
            Take a seat
          </Button>
        </form>
        <p className="text-ink-3 text-sm">Had a seat on another device? The DM can show you its code, under Invite.</p>
      </Notice>
    </main>
  );
}
