import { History } from "lucide-react";
import type { ReactNode } from "react";
import { goTo } from "../../client/place";
import { useMode } from "../../ui/mode";
import { BackToLive } from "../sessions/back-to-live";
import { WhatIf } from "./what-if";

/** It is lit as a replay is, since nothing on it is the live game. */
export function WhatIfPage({ session }: { session: number }): ReactNode {
  useMode("replay");
  return (
    <>
      <header className="flex flex-wrap items-center gap-x-4 bg-lamp px-4 py-2 text-on-lamp lg:px-5">
        <h1 className="flex items-center gap-2.5 font-bold font-serif text-xl max-sm:flex-1">
          <History className="size-5" /> What if
        </h1>
        <p className="text-sm max-sm:order-last max-sm:mt-1 max-sm:w-full sm:flex-1">
          A session, played again. Nothing here changes the game.
        </p>
        <BackToLive />
      </header>
      <main className="relative flex-1 overflow-y-auto px-4 py-4 lg:py-8">
        <div className="mx-auto max-w-3xl">
          <h2 className="sr-only">Under another system</h2>
          <WhatIf session={session} onSession={(whatif) => goTo({ whatif })} />
        </div>
      </main>
    </>
  );
}
