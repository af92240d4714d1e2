import type { ReactNode } from "react";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";

export function RefusedPage({ reason }: { reason: string }): ReactNode {
  return (
    <main className="flex flex-1">
      <Notice heading="h1" title="The door stays shut">
        <p role="alert">{reason}</p>
        <Button onClick={() => location.reload()}>Try again</Button>
        <a href="/" className="text-sm underline">
          Your tables
        </a>
      </Notice>
    </main>
  );
}
