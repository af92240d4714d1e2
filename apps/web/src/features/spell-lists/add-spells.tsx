import type { SpellList } from "@dweomer/events";
import { useMutation } from "@tanstack/react-query";
import { type DragEvent, type ReactNode, useState } from "react";
import { useTable } from "../../client/context";
import { freshId } from "../../client/fresh-id";
import { Button } from "../../ui/button";
import { CONTROL, Input, Labelled, Select } from "../../ui/input";
import { Waiting } from "../../ui/notice";
import { counted, Failure, Rows, SpellSummary } from "./rows";
import { previewList, useListChange } from "./transfers";

export function AddSpells({ onAdded }: { onAdded: () => void }): ReactNode {
  const { table } = useTable();
  const [pasted, setPasted] = useState("");
  const adding = useListChange("import");
  const reading = useMutation({
    // The id belongs to the preview, so that a second try at a lost import adds nothing twice.
    mutationFn: async ({ file, list }: { file: Blob; list: SpellList }) => ({
      ...(await previewList(table, file, list)),
      id: freshId(),
    }),
  });

  function read(file: Blob | undefined, list: SpellList = "wizard"): void {
    adding.reset();
    if (file) reading.mutate({ file, list });
  }

  function drop(event: DragEvent): void {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    read(event.dataTransfer.files[0]);
  }

  if (reading.isPending) return <Waiting>Reading the list…</Waiting>;
  if (!reading.isSuccess) {
    return (
      <fieldset className="flex min-w-0 flex-col gap-4" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
        <Failure error={reading.error} />
        <Labelled label="Paste a list" hint="Only a name and a level are needed. Cells from a spreadsheet work too.">
          {(wiring) => (
            <textarea
              {...wiring}
              rows={6}
              className={`${CONTROL} py-2`}
              placeholder={"Ember Dart 1\nGlass Bridge (3rd)"}
              value={pasted}
              onChange={({ target }) => setPasted(target.value)}
            />
          )}
        </Labelled>
        {/* The byte-order mark leaves the server no doubt of the encoding. */}
        <Button
          variant="main"
          size="touch"
          disabled={!pasted.trim()}
          onClick={() => read(new Blob(["\ufeff", pasted]))}
        >
          Read the list
        </Button>
        <Input
          type="file"
          label="Or choose a file, or drop it here"
          hint="CSV, TSV, xlsx, JSON or a Foundry pack, up to 5 MB."
          className="[&_input]:py-2 [&_input]:file:mr-3 [&_input]:file:font-semibold"
          onChange={({ target }) => read(target.files?.[0])}
        />
      </fieldset>
    );
  }

  const { id, spells, skipped, unmarked, replacing } = reading.data;
  const { file, list } = reading.variables;
  return (
    <div className="flex flex-col gap-4">
      <p role="status">
        {counted(spells.length, "spell")} to add
        {replacing.length > 0 && `, ${replacing.length.toLocaleString("en")} in place of a listed spell`}.
        {skipped.length > 0 && ` ${counted(skipped.length, "row")} left out.`}
      </p>
      {unmarked > 0 && (
        <Select
          label={`List for the ${counted(unmarked, "spell")} with no class`}
          value={list}
          onChange={({ target }) => read(file, target.value as SpellList)}
        >
          <option value="wizard">Wizard</option>
          <option value="priest">Priest</option>
        </Select>
      )}
      <div className="flex gap-2">
        <Button size="touch" disabled={adding.isPending} onClick={reading.reset}>
          Back
        </Button>
        <Button
          variant="main"
          size="touch"
          className="flex-1"
          busy={adding.isPending}
          onClick={() => adding.mutate({ id, spells }, { onSuccess: onAdded })}
        >
          {adding.isPending ? "Adding" : "Add"} {counted(spells.length, "spell")}
        </Button>
      </div>
      {adding.isPending && <progress aria-label="Adding the spells" className="w-full accent-lamp" />}
      <Failure error={adding.error} />
      {skipped.length > 0 && (
        <details open={skipped.length <= 10} className="rounded-md border bg-ground px-3 py-2 text-sm">
          <summary className="font-semibold">Left out</summary>
          <Rows label="Rows left out" items={skipped}>
            {({ sheet, row, reason }) => `${sheet ? `${sheet}, row` : "Row"} ${row}: ${reason}`}
          </Rows>
        </details>
      )}
      <Rows label="Spells to add" items={spells}>
        {(spell, place) => (
          <>
            <SpellSummary spell={spell} />
            {replacing.includes(place) && <span className="shrink-0 text-ink-2 text-xs">Replaces a listed spell</span>}
          </>
        )}
      </Rows>
    </div>
  );
}
