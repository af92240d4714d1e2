import type { Preview, ToldLine } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { capitalised } from "../caster/wording";
import { orThrow } from "../table/api";
import { useSend, useTable, useTableApi } from "../table/context";
import { nameOf } from "../table/people";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Waiting } from "../ui/notice";
import { type Changes, changesBetween } from "./changes";
import { Sentence } from "./sentence";
import { isTold } from "./wording";

const SUBHEAD = "mt-5 border-b pb-1.5 font-medium font-serif text-lg";

/** Shows what a rewind would change and whose actions would go. It keeps up with play for as long as it is open. */
export function RewindDialog({ to, onClose }: { to: ToldLine; onClose: () => void }): ReactNode {
  const { view } = useTable();
  const api = useTableApi();
  const { send, pending } = useSend();
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ["rewind", to.seq, view.seq],
    queryFn: () => orThrow(api.post<Preview>("preview", { type: "rewind", to: to.seq })),
    placeholderData: keepPreviousData,
    enabled: !pending,
  });

  async function rewind(): Promise<void> {
    if (!isRefused(await send({ type: "rewind", to: to.seq, basedOn: data?.basedOn }))) onClose();
  }

  const footer = (
    <>
      <p className="flex-1 text-ink-2 text-sm max-sm:hidden">
        Everyone will see it. The old lines stay, struck through.
      </p>
      <Button size="touch" onClick={onClose}>
        Leave it as it is
      </Button>
      <Button variant="main" size="touch" disabled={!data} busy={pending || isPlaceholderData} onClick={rewind}>
        Rewind
      </Button>
    </>
  );
  return (
    <Dialog open wide onClose={onClose} title="Rewind to here" footer={footer}>
      <p className="mb-1 text-ink-3 text-sm">The game becomes what it was just after this line.</p>
      <Sentence line={{ ...to, undone: false }} />
      {!data && <Waiting error={error}>Working out what would change…</Waiting>}
      {data?.view && <WhatChanges all={changesBetween(view, data.view)} />}
      <Actions title="Struck" listed={data?.struck} undone />
      <Actions title="Standing again" listed={data?.restored} undone={false} />
    </Dialog>
  );
}

function WhatChanges({ all }: { all: Changes[] }): ReactNode {
  return (
    <section aria-label="What changes">
      <h3 className={SUBHEAD}>What changes</h3>
      {all.length === 0 && <p className="py-2 text-ink-3">No number changes.</p>}
      {all.map(({ id, name, changes }) => (
        <div key={id} className="wrap-anywhere grid gap-x-4 border-b py-2 last:border-0 sm:grid-cols-[9rem_1fr]">
          <h4 className="font-medium font-serif text-lg">{name}</h4>
          <ul>
            {changes.map(({ what, before, after }) => (
              <li key={what} className="grid grid-cols-[1fr_1fr_auto_1fr] items-center gap-3 py-0.5">
                <span className="font-semibold text-ink-2 text-sm">{what}</span>
                <span className="text-right text-ink-2">{before}</span>
                <ArrowRight role="img" aria-label="becomes" className="size-4 text-ink-3" />
                <span className="font-semibold">{after}</span>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}

function Actions({ title, listed, undone }: { title: string; listed: Preview["struck"]; undone: boolean }): ReactNode {
  const { seats } = useTable().view;
  if (!listed?.lines.length) return null;
  const count = listed.lines.length;
  return (
    <section aria-label={title}>
      <h3 className={SUBHEAD}>
        {title}: {listed.more && "more than "}
        {count} {count === 1 ? "action" : "actions"}
      </h3>
      <ul>
        {listed.lines.filter(isTold).map((line) => (
          <li key={line.seq} className="flex items-baseline justify-between gap-4 border-b py-2 last:border-0">
            <div className="min-w-0">
              <Sentence line={{ ...line, undone }} />
            </div>
            <span className="max-w-24 shrink-0 truncate text-ink-3 text-sm">{capitalised(nameOf(line.by, seats))}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
