import type { TableSafety } from "@dweomer/events";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTableSafety } from "./queries";
import { agoText } from "./words";

function warningOf({ trouble, backup }: TableSafety): string | undefined {
  return trouble?.message ?? (backup?.failing ? "This table is saved, but it is not being backed up." : undefined);
}

/** Warns the DM while something is wrong with how their table is kept. */
export function SafetyBanner(): ReactNode {
  const warning = warningOf(useTableSafety().data ?? {});
  if (!warning) return null;
  return (
    <p
      role="alert"
      className="flex items-center justify-center gap-2 border-hp border-b bg-surface px-4 py-1.5 text-sm"
    >
      <TriangleAlert className="size-4 shrink-0 text-hp" />
      <span>
        <b className="font-semibold">{warning}</b> The host's home page says what to do.
      </span>
    </p>
  );
}

/** When this table was last backed up, if the server makes backups. */
export function LastBackup(): ReactNode {
  const { data, dataUpdatedAt } = useTableSafety();
  if (!data?.backup) return null;
  const { at } = data.backup;
  return (
    <li className="py-2">
      {at ? `The host last backed it up ${agoText(at, dataUpdatedAt)}.` : "The host has no backup of it yet."}
    </li>
  );
}
