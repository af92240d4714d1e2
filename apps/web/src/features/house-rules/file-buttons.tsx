import type { Options, Rulebook } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { Download, Upload } from "lucide-react";
import { type ChangeEvent, type ReactNode, useRef, useState } from "react";
import { useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { textOfFile } from "../../ui/read-file";
import { saveFile } from "../../ui/save-file";
import { toast } from "../../ui/toast";
import { LoadDialog } from "./load-dialog";
import { type Difference, readRulesFile, writeRulesFile } from "./rules-file";

interface FileButtonsProps {
  rulebook: Rulebook;
  /** Options that have been changed on screen, and not yet saved. */
  edits: Options;
  /** Points out any of them that is out of bounds. */
  checkEdits(): boolean;
  onLoaded(loaded: Difference[]): void;
}

export function FileButtons({ rulebook, edits, checkEdits, onLoaded }: FileButtonsProps): ReactNode {
  const { view } = useTable();
  const chooser = useRef<HTMLInputElement>(null);
  const [differences, setDifferences] = useState<Difference[]>();

  function save(): void {
    if (!checkEdits()) return;
    saveFile(new Blob([writeRulesFile(rulebook, { ...view.options, ...edits })]), `${view.name} house rules.json`);
  }

  async function load({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const text = target.files?.[0] && (await textOfFile(target.files[0]));
    target.value = "";
    if (text === undefined) return;
    const read = readRulesFile(text, rulebook, view.options);
    if (isRefused(read)) void toast(read.refusal.message);
    else if (read.length === 0) void toast("This table already plays by those house rules.");
    else setDifferences(read);
  }

  return (
    <div className="flex gap-1 max-sm:justify-center sm:mr-auto">
      <Button variant="quiet" onClick={save}>
        <Download /> Save as a file
      </Button>
      <Button variant="quiet" onClick={() => chooser.current?.click()}>
        <Upload /> Load a file
      </Button>
      <input ref={chooser} type="file" accept=".json,application/json" hidden onChange={load} />
      {differences && <LoadDialog {...{ differences, onLoaded }} onClose={() => setDifferences(undefined)} />}
    </div>
  );
}
