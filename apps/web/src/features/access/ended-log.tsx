import type { ReactNode } from "react";
import { tablePath } from "../../client/stored-keys";

/** Links a log that has ended to the next one, which the same key opens. */
export function EndedLog({ next, tableKey }: { next: string; tableKey: string }): ReactNode {
  return (
    <p role="status" className="bg-lamp px-4 py-1.5 text-center font-semibold text-on-lamp text-sm">
      This log has ended.{" "}
      <a className="underline" href={tablePath(next, tableKey)}>
        Go to where play goes on
      </a>
    </p>
  );
}
