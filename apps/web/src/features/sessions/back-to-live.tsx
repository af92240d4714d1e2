import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { goTo } from "../../client/place";

/** For the banner of a page that is not the live game. */
export function BackToLive(): ReactNode {
  return (
    <button
      type="button"
      onClick={() => goTo({})}
      className="flex min-h-10 pointer-coarse:min-h-11 shrink-0 items-center gap-2 rounded-md bg-on-lamp px-4 font-semibold text-lamp focus-visible:outline-on-lamp"
    >
      Back to live <ArrowRight className="size-4 max-sm:hidden" />
    </button>
  );
}
