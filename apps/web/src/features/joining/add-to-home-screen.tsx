import { type ReactNode, useEffect } from "react";
import { goTo } from "../../client/place";
import { hideKey, tablePath, usualKey } from "../../client/stored-keys";
import { Dialog } from "../../ui/dialog";

/** Only Apple's browsers have this field. It is true inside an app on the home screen. */
const APPLE = "standalone" in navigator;
const launched = Reflect.get(navigator, "standalone") === true || matchMedia("(display-mode: standalone)").matches;

/**
 * The manifest names no start, so an icon opens the address that it was added from. On iOS it also gets storage of its
 * own, so that address must carry the key, in its fragment, from the moment that the page loads.
 */
export function offerHomeScreen(table: string): void {
  const place = { dialog: "home-screen" } as const;
  if (APPLE) location.replace(tablePath(table, usualKey(table), place));
  else goTo(place);
}

function close(): void {
  goTo({});
  hideKey();
}

export function AddToHomeScreen(): ReactNode {
  useEffect(() => {
    if (launched) close();
  }, []);
  return (
    <Dialog open={!launched} onClose={close} title="Keep this table on your home screen">
      <p>
        While this is showing, open the browser’s {APPLE ? "Share menu" : "menu"} and choose <b>Add to Home Screen</b>.
        The new icon opens this table, with you in your seat.
      </p>
      {APPLE && <p className="mt-3 text-ink-2">Send this page to nobody: just now its address holds your key.</p>}
    </Dialog>
  );
}
