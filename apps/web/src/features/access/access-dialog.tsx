import { LIMITS } from "@dweomer/events/limits";
import { type ReactNode, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { LastBackup } from "../safety/table-safety";
import { DeleteTable } from "./delete-table";
import { type Asked, Question } from "./question";
import { useQuestions } from "./questions";

const LINKS = [
  { link: "invite", name: "Invitation", phrase: "the invitation" },
  { link: "watch", name: "Spectators", phrase: "the spectators' link" },
  { link: "dm", name: "Your own", phrase: "your own link" },
] as const;

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="mt-4 first:mt-0">
      <h3 className="font-medium font-serif text-lg">{title}</h3>
      <ul className="divide-y">{children}</ul>
    </section>
  );
}

function Row({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <li className="flex items-center gap-2 py-2 [&>button]:shrink-0">
      <span className="wrap-anywhere min-w-0 flex-1">{text}</span>
      {children}
    </li>
  );
}

/** Who can get in, and the end of the table. For the DM. */
export function AccessDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { view } = useTable();
  const { send, pending } = useSend();
  const { renew, remove, goOnAfresh } = useQuestions();
  const [asked, ask] = useState<Asked | "delete">();
  const back = (): void => ask(undefined);
  const seats = Object.entries(view.seats);
  const entries = `${view.seq.toLocaleString("en")} of ${LIMITS.entries.toLocaleString("en")} entries`;

  if (asked === "delete") return <DeleteTable onClose={back} />;
  if (typeof asked === "object") return <Question {...asked} onClose={back} />;
  return (
    <Dialog open onClose={onClose} title="Access">
      <Part title="Seats">
        {seats.map(([seat, { name }]) => (
          <Row key={seat} text={name}>
            <Button
              aria-label={`Renew ${name}'s link`}
              onClick={() => ask(renew({ link: "seat", seat }, `${name}'s link`))}
            >
              Renew
            </Button>
            <Button aria-label={`Remove ${name}`} onClick={() => ask(remove(seat, name))}>
              Remove
            </Button>
          </Row>
        ))}
        <Row text={view.closed ? "Nobody new can take a seat." : "Anyone with the invitation can take a seat."}>
          <Button busy={pending} onClick={() => send({ type: view.closed ? "reopen-table" : "close-table" })}>
            {view.closed ? "Open the table" : "Close the table"}
          </Button>
        </Row>
      </Part>
      <Part title="Links">
        {LINKS.map(({ link, name, phrase }) => (
          <Row key={link} text={name}>
            <Button aria-label={`Renew ${phrase}`} onClick={() => ask(renew({ link }, phrase))}>
              Renew
            </Button>
          </Row>
        ))}
      </Part>
      <Part title="The table">
        <LastBackup />
        {view.seq >= LIMITS.entriesForFreshLog && (
          <Row text={`The log holds ${entries}.`}>
            <Button onClick={() => ask(goOnAfresh)}>Go on in a fresh log</Button>
          </Row>
        )}
        <Row text="Deleting it cannot be undone.">
          <Button onClick={() => ask("delete")}>Delete the table</Button>
        </Row>
      </Part>
    </Dialog>
  );
}
