import { Component, type ReactNode, useEffect } from "react";
import { Button } from "./button";
import { Notice } from "./notice";

const RETRY_MS = 2_000;

async function reloadIfServed(): Promise<void> {
  const health = await fetch("/healthz").catch(() => undefined);
  if (health?.ok) location.reload();
}

/** Parts of the app load as they are needed, which fails while the server is away or after it was upgraded. */
function Broken({ error }: { error: Error }): ReactNode {
  const unloaded = error.name === "ChunkLoadError";
  useEffect(() => {
    const timer = unloaded ? setInterval(reloadIfServed, RETRY_MS) : undefined;
    return () => clearInterval(timer);
  }, [unloaded]);
  return (
    <main className="flex h-dvh">
      <Notice heading="h1" title={unloaded ? "Waiting for the server" : "This page has stumbled"}>
        <p role="alert">
          {unloaded ? "The table comes back by itself as soon as it can be reached." : error.message} Nothing is lost.
        </p>
        {!unloaded && <Button onClick={() => location.reload()}>Reload</Button>}
      </Notice>
    </main>
  );
}

/** React catches errors only in a class. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    return this.state.error ? <Broken error={this.state.error} /> : this.props.children;
  }
}
