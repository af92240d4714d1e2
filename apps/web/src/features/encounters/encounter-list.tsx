import type { Draft, Encounter, EncounterFile } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { isRefused } from "@dweomer/events/refusal";
import { Copy, Download, Ellipsis, FileUp, Pencil, Plus, Trash2 } from "lucide-react";
import dynamic from "next/dynamic";
import { type ChangeEvent, type ReactNode, useRef, useState } from "react";
import { useSend, useTable, useTableApi } from "../../client/context";
import { freshId } from "../../client/fresh-id";
import { Button } from "../../ui/button";
import { Menu, MenuItem, MenuSeparator } from "../../ui/menu";
import { saveJson } from "../../ui/save-file";
import { toast } from "../../ui/toast";
import { NameList, NameRow } from "../members/name-list";
import type { Editing } from "./encounter-dialog";

const EncounterDialog = dynamic(async () => (await import("./encounter-dialog")).EncounterDialog, {
  loading: () => null,
});

const COPY = " (copy)";

/** "Gnoll ×8, Flind" */
function foesText({ foes }: Encounter): string {
  return foes.map(({ name, count = 1 }) => (count > 1 ? `${name} ×${count}` : name)).join(", ");
}

function Choices({ id, encounter, onEdit }: Required<Editing> & { onEdit(editing: Editing): void }): ReactNode {
  const api = useTableApi();
  const { send } = useSend();
  const { name } = encounter;

  async function save(): Promise<void> {
    const file = await api.get<EncounterFile>(`encounters/${encodeURIComponent(id)}/file`);
    if (isRefused(file)) await toast(file.refusal.message);
    else saveJson(file, `${name}.encounter.json`);
  }

  // No rewind brings an encounter back, so the way back is offered here.
  async function remove(): Promise<void> {
    if (isRefused(await send({ type: "remove-encounter", encounter: id }))) return;
    if (await toast(`${name} is deleted.`, "Undo")) await send({ type: "save-encounter", encounter: id, ...encounter });
  }

  const copy = { ...encounter, name: name.slice(0, LIMITS.nameLength - COPY.length) + COPY };
  const trigger = (
    <Button variant="quiet" aria-label={`More for ${name}`} className="px-2!">
      <Ellipsis />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuItem onSelect={() => onEdit({ id, encounter })}>
        <Pencil /> Edit
      </MenuItem>
      <MenuItem onSelect={() => onEdit({ id: freshId(), encounter: copy })}>
        <Copy /> Copy
      </MenuItem>
      <MenuItem onSelect={save}>
        <Download /> Save as a file
      </MenuItem>
      <MenuSeparator />
      <MenuItem onSelect={remove}>
        <Trash2 /> Delete
      </MenuItem>
    </Menu>
  );
}

function LoadButton(): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const { send, pending } = useSend();

  async function load({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const [file] = target.files ?? [];
    // So that the same file can be chosen again.
    target.value = "";
    if (!file) return;
    const encounter = await (await import("./file")).readEncounterFile(file);
    if (isRefused(encounter)) await toast(encounter.refusal.message);
    else await send({ type: "save-encounter", encounter: freshId(), ...encounter });
  }

  return (
    <>
      <Button variant="quiet" busy={pending} onClick={() => picker.current?.click()}>
        <FileUp /> From a file
      </Button>
      <input
        ref={picker}
        hidden
        type="file"
        aria-label="Encounter file"
        accept=".json,application/json"
        onChange={load}
      />
    </>
  );
}

interface EncounterListProps {
  /** Who else goes in, and who is surprised. */
  opening?: Pick<Extract<Draft, { type: "start-encounter" }>, "characters" | "surprised">;
  /** Starting one is the main action of its dialog. */
  main?: boolean;
  onStarted(): void;
}

/** The prepared encounters. One tap starts a fight with one, or brings it into the fight that is running. */
export function EncounterList({ opening, main, onStarted }: EncounterListProps): ReactNode {
  const { encounters = {}, combat } = useTable().view;
  const { send, pending } = useSend();
  const [editing, setEditing] = useState<Editing>();
  const verb = combat ? "Bring in" : "Start";
  const inOrder = Object.entries(encounters).sort(([, one], [, other]) =>
    one.name.localeCompare(other.name, "en", { numeric: true }),
  );

  async function start({ foes, systems }: Encounter): Promise<void> {
    if (!isRefused(await send({ type: "start-encounter", prefix: freshId(), foes, systems, ...opening }))) onStarted();
  }

  return (
    <>
      <NameList label="Encounters" empty="Prepare your monsters beforehand, unseen, and start the fight with one tap.">
        {inOrder.map(([id, encounter]) => (
          <NameRow key={id} name={encounter.name} detail={foesText(encounter)}>
            <Choices {...{ id, encounter }} onEdit={setEditing} />
            <Button
              variant={main ? "main" : "plain"}
              aria-label={`${verb} ${encounter.name}`}
              busy={pending}
              onClick={() => start(encounter)}
            >
              {verb}
            </Button>
          </NameRow>
        ))}
      </NameList>
      <div className="-ml-3 flex flex-wrap">
        <Button variant="quiet" onClick={() => setEditing({ id: freshId() })}>
          <Plus /> Prepare an encounter
        </Button>
        <LoadButton />
      </div>
      {editing && <EncounterDialog {...editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
