import { DM } from "@dweomer/events/terms";
import { KeyRound, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTable } from "../../client/context";
import { useAddress, useTableKeys } from "../../client/links";
import type { Place } from "../../client/place";
import { tablePath } from "../../client/stored-keys";
import { Button } from "../../ui/button";
import { CopyButton } from "../../ui/copy-button";
import { Dialog } from "../../ui/dialog";
import { Waiting } from "../../ui/notice";
import { PresenceDot } from "../top-bar/status";
import { QrLink } from "./qr-link";

function Flag({ children }: { children: string }): ReactNode {
  return <code className="whitespace-nowrap rounded-sm bg-well px-1.5 py-0.5 text-ink text-xs">{children}</code>;
}

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { table, view, presence } = useTable();
  const [keys, address] = [useTableKeys(), useAddress()];
  const [seat, setSeat] = useState<string>();
  const linkTo = (key?: string, place?: Place): string => `${address.data?.origin}${tablePath(table, key, place)}`;
  const overlay = linkTo(keys.data?.watch, { overlay: true });

  if (seat && keys.data) {
    return (
      <Dialog key={seat} open onClose={() => setSeat(undefined)} title="Move to another device">
        {seat === DM ? (
          <QrLink label="The DM's seat" link={linkTo(keys.data.dm)}>
            Keep this one to yourself. Whoever has it runs the table and sees every secret.
          </QrLink>
        ) : (
          <QrLink label={`${view.seats[seat]?.name}'s seat`} link={linkTo(keys.data.seats[seat])}>
            Show it to them alone. Whoever has it plays their characters and reads their whispers.
          </QrLink>
        )}
      </Dialog>
    );
  }
  return (
    <Dialog open wide onClose={onClose} title="Invite">
      {address.data?.private && (
        <div role="note" className="mb-4 flex gap-3 rounded-lg border border-hp p-3 text-sm">
          <TriangleAlert className="mt-0.5 size-4 shrink-0 text-hp" />
          <p>
            <b className="font-semibold">Other devices cannot reach this server.</b> Start it again with{" "}
            <Flag>npm start -- --lan</Flag> to let in phones on your network. The table is kept.
          </p>
        </div>
      )}
      {keys.data && address.data ? (
        <div className="grid gap-3 sm:grid-cols-2">
          <QrLink label="Players" link={linkTo(keys.data.invite)}>
            They type a name and have a seat.
          </QrLink>
          <QrLink label="Spectators" link={linkTo(keys.data.watch)}>
            They see what the party sees. Good on a television.
          </QrLink>
          <section
            aria-label="Stream overlay"
            className="col-span-full flex flex-wrap items-center gap-x-4 gap-y-2 rounded-lg border bg-ground px-4 py-3"
          >
            <div className="grow basis-64">
              <h3 className="font-medium font-serif text-lg">Stream overlay</h3>
              <p className="text-ink-2 text-sm">The party’s pools on a clear ground, for a browser source in OBS.</p>
            </div>
            <a href={overlay} target="_blank" rel="noreferrer" className="font-semibold text-ink-2 text-sm underline">
              Open the overlay
            </a>
            <CopyButton link={overlay} className="w-24">
              Copy
            </CopyButton>
          </section>
        </div>
      ) : (
        <Waiting error={keys.error ?? address.error}>Fetching the links…</Waiting>
      )}
      <h3 className="mt-5 font-medium font-serif text-lg">Seats</h3>
      <p className="text-ink-2 text-sm">A new phone, or a lost link? Choose a seat to show its own code.</p>
      <div className="mt-2 flex flex-wrap gap-2">
        {Object.entries(view.seats).map(([id, { name }]) => (
          <Button key={id} onClick={() => setSeat(id)}>
            <PresenceDot here={presence.seats.includes(id)} /> <span className="max-w-48 truncate">{name}</span>
          </Button>
        ))}
        <Button onClick={() => setSeat(DM)}>
          <KeyRound /> Your own
        </Button>
      </div>
      <h3 className="mt-5 font-medium font-serif text-lg">Playing from afar</h3>
      <p className="text-ink-2 text-sm">
        A player outside your network needs an address that reaches this machine: a VPN that you share, a tunnel or a
        reverse proxy. Start the server with <Flag>--public-url</Flag> and that address, and these links will use it.
      </p>
    </Dialog>
  );
}
