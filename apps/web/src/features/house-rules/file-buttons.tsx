import type { Rulebook } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { Download, Upload } from "lucide-react";
import { type ChangeEvent, type ReactNode, useRef } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { textOfFile } from "../../ui/read-file";
import { saveFile } from "../../ui/save-file";
import { toast } from "../../ui/toast";
import { readRulesFile, writeRulesFile } from "./rules-file";

export function FileButtons({ rulebook, onLoaded }: { rulebook: Rulebook; onLoaded: () => void }): ReactNode {
  const { view } = useTable();
  const { send, pending } = useSend();
  const chooser = useRef<HTMLInputElement>(null);

  function save(): void {
    saveFile(new Blob([writeRulesFile(rulebook, view.options)]), `${view.name} house rules.json`);
  }

  async function load({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const text = target.files?.[0] && (await textOfFile(target.files[0]));
    target.value = "";
    if (text === undefined) return;
    const command = readRulesFile(text, rulebook);
    if (isRefused(command)) toast(command.refusal.message);
    else if (!isRefused(await send(command))) {
      toast("This table now plays by those house rules. Undo in the log takes them back.");
      onLoaded();
    }
  }

  return (
    <div className="flex gap-1 max-sm:justify-center sm:mr-auto">
      <Button variant="quiet" onClick={save}>
        <Download /> Save as a file
      </Button>
      <Button variant="quiet" busy={pending} onClick={() => chooser.current?.click()}>
        <Upload /> Load a file
      </Button>
      <input ref={chooser} type="file" accept=".json,application/json" hidden onChange={load} />
    </div>
  );
}
