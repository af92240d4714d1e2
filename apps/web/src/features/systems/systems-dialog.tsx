import type { SystemFile } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { EyeOff, PenLine, Upload } from "lucide-react";
import { type ChangeEvent, type ReactNode, useRef, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { goTo } from "../../client/place";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Waiting } from "../../ui/notice";
import { toast } from "../../ui/toast";
import { useRulebook } from "../house-rules/rulebook";
import { groupsOf, OTHERS } from "../house-rules/system-options";
import { LoadDialog } from "./load-dialog";
import { readSystemFile } from "./system-file";
import { SystemRow } from "./system-row";

/** The DM's list of the systems of magic at this table. */
export function SystemsDialog({ onClose }: { onClose(): void }): ReactNode {
  const { view } = useTable();
  const { send, pending } = useSend();
  const { data: rulebook, error } = useRulebook();
  const chooser = useRef<HTMLInputElement>(null);
  const [loaded, setLoaded] = useState<SystemFile>();
  const groups = groupsOf(rulebook?.systems ?? [], view);

  async function load({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const read = target.files?.[0] && (await readSystemFile(target.files[0]));
    target.value = "";
    if (isRefused(read)) void toast(read.refusal.message);
    else setLoaded(read);
  }

  function write(system: string): void {
    onClose();
    goTo({ write: system });
  }

  const footer = (
    <>
      <Button variant="quiet" className="sm:mr-auto" onClick={() => chooser.current?.click()}>
        <Upload /> Load a file
      </Button>
      <input ref={chooser} type="file" accept=".json,application/json" hidden onChange={load} />
      <Button variant="main" size="touch" onClick={() => write("new")}>
        <PenLine /> Write a new one
      </Button>
    </>
  );
  return (
    <Dialog open wide onClose={onClose} title="Systems of magic" footer={footer} unsaved={false}>
      {!rulebook && <Waiting error={error}>Opening the rulebook…</Waiting>}
      {groups.map(([heading, systems], place) => (
        <section key={heading} aria-label={heading} className="mb-4 last:mb-0">
          <div className="flex min-h-9 items-center justify-between">
            <h3 className="font-semibold text-ink-3 text-sm">{heading}</h3>
            {heading === OTHERS && place > 0 && (
              <Button
                variant="quiet"
                className="-mr-2"
                busy={pending}
                onClick={() =>
                  send({ type: "offer-systems", systems: Object.fromEntries(systems.map(({ id }) => [id, false])) })
                }
              >
                <EyeOff /> Hide all of these
              </Button>
            )}
          </div>
          <ul>
            {systems.map((system) => (
              <SystemRow
                key={system.id}
                system={system}
                onRead={() => goTo({ dialog: "rules", chapter: system.id })}
                onWrite={() => write(system.id)}
              />
            ))}
          </ul>
        </section>
      ))}
      {loaded && rulebook && (
        <LoadDialog file={loaded} systems={rulebook.systems} onClose={() => setLoaded(undefined)} />
      )}
    </Dialog>
  );
}
