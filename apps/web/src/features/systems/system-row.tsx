import type { SystemFile, SystemSummary } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { listed } from "@dweomer/events/words";
import { Copy, Download, Ellipsis, Eye, EyeOff, Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useSend, useTable, useTableApi } from "../../client/context";
import { Button } from "../../ui/button";
import { Menu, MenuItem } from "../../ui/menu";
import { toast } from "../../ui/toast";
import { usersOf } from "../house-rules/system-options";
import { saveSystemFile } from "./system-file";

interface SystemRowProps {
  system: SystemSummary;
  onRead(): void;
  onWrite(): void;
}

export function SystemRow({ system, onRead, onWrite }: SystemRowProps): ReactNode {
  const { id, name, summary, written, own, hidden } = system;
  const api = useTableApi();
  const { send } = useSend();
  const users = usersOf(useTable().view, id);
  const facts = [own && "Your own", hidden && "Not offered", users.length > 0 && `Used by ${listed(users)}`];

  async function save(): Promise<void> {
    const file = await api.get<SystemFile>(`systems/${id}/file`);
    if (isRefused(file)) void toast(file.refusal.message);
    else saveSystemFile(file);
  }

  async function remove(): Promise<void> {
    if (await toast(`“${name}” will leave this table. Undo in the log brings it back.`, "Remove it"))
      await send({ type: "remove-system", system: id });
  }

  return (
    <li aria-label={name} className="flex flex-wrap items-center gap-x-1 border-t py-2">
      <div className="wrap-anywhere min-w-48 flex-1 pr-2">
        <p className="font-medium font-serif text-lg leading-snug">{name}</p>
        <p className="text-ink-2 text-sm">{summary}</p>
        <p className="text-ink-3 text-xs">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <Button variant="quiet" onClick={onRead}>
        Read
      </Button>
      <Menu
        trigger={
          <Button variant="quiet" aria-label={`More for ${name}`} className="-mr-2">
            <Ellipsis />
          </Button>
        }
      >
        {written && (
          <>
            <MenuItem onSelect={onWrite}>
              {own ? <Pencil /> : <Copy />} {own ? "Edit" : "Copy and edit"}
            </MenuItem>
            <MenuItem onSelect={save}>
              <Download /> Save as a file
            </MenuItem>
          </>
        )}
        <MenuItem onSelect={() => send({ type: "offer-systems", systems: { [id]: Boolean(hidden) } })}>
          {hidden ? <Eye /> : <EyeOff />} {hidden ? "Offer to new casters" : "Hide"}
        </MenuItem>
        {own && (
          <MenuItem disabled={users.length > 0} onSelect={remove}>
            <Trash2 /> Remove
          </MenuItem>
        )}
      </Menu>
    </li>
  );
}
