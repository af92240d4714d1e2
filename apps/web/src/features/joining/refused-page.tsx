import type { ReactNode } from "react";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";

export function RefusedPage({ reason, stopped }: { reason: string; stopped?: boolean }): ReactNode {
  return (
    <main className="flex flex-1">
      <Notice heading="h1" title={stopped ? "This table needs its host" : "The door stays shut"}>
        <p role="alert">{reason}</p>
        {stopped ? (
          <p>Tell whoever runs Dweomer. Their home page says what can be done.</p>
        ) : (
          <Button onClick={() => location.reload()}>Try again</Button>
        )}
        <a href="/" className="text-sm underline">
          Your tables
        </a>
      </Notice>
    </main>
  );
}
