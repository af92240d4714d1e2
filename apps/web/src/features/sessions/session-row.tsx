import type { Session } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { isRefused } from "@dweomer/events/refusal";
import { sessionTitle } from "@dweomer/events/session";
import { useQueryClient } from "@tanstack/react-query";
import { History, PenLine } from "lucide-react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { useSend, useTable } from "../../client/context";
import type { Place } from "../../client/place";
import { Button } from "../../ui/button";
import { Input } from "../../ui/input";
import { playedText } from "./wording";

function Naming({ session, onDone }: { session: Session; onDone: () => void }): ReactNode {
  const { send, pending } = useSend();
  const queries = useQueryClient();
  const [name, setName] = useState(session.name ?? "");

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isRefused(await send({ type: "name-session", session: session.number, name: name.trim() || null }))) return;
    await queries.invalidateQueries({ queryKey: ["sessions"] });
    onDone();
  }
  return (
    <form onSubmit={submit} className="flex items-end gap-2 border-b py-2.5">
      <Input
        name="name"
        label={`Name of session ${session.number}`}
        className="flex-1"
        autoFocus
        maxLength={LIMITS.nameLength}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Button type="submit" variant="main" className="h-10" busy={pending}>
        Save
      </Button>
    </form>
  );
}

export function SessionRow({ session, onGo }: { session: Session; onGo: (place: Place) => void }): ReactNode {
  const { viewer } = useTable();
  const [naming, setNaming] = useState(false);
  const { number } = session;
  if (naming) return <Naming session={session} onDone={() => setNaming(false)} />;
  return (
    <div className="flex items-center gap-1 border-b py-1">
      <button
        type="button"
        onClick={() => onGo({ session: number })}
        className="-ml-2 min-w-0 flex-1 rounded-md px-2 py-1.5 text-left transition hover:bg-raised"
      >
        <span className="wrap-anywhere block font-medium font-serif text-lg">{sessionTitle(session)}</span>{" "}
        <span className="text-ink-3 text-sm">
          {playedText(session)}
          {session.ended && " · ended"}
        </span>
      </button>
      {viewer.role === "dm" && (
        <Button variant="quiet" aria-label={`Name session ${number}`} title="Name it" onClick={() => setNaming(true)}>
          <PenLine />
        </Button>
      )}
      <Button aria-label={`Replay session ${number}`} onClick={() => onGo({ at: session.first })}>
        <History /> <span className="max-sm:hidden">Replay</span>
      </Button>
    </div>
  );
}
