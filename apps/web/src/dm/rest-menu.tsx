import type { Activity } from "@dweomer/events";
import { AlarmClock, CloudRain, MoonStar } from "lucide-react";
import type { ReactNode } from "react";
import { useSend, useTable } from "../table/context";
import { Button } from "../ui/button";
import { Menu, MenuItem } from "../ui/menu";

/** Sleep and waking for the party at once. The party is everyone in the open, which leaves the DM's foes out. */
export function RestMenu(): ReactNode {
  const { view } = useTable();
  const { send, pending } = useSend();
  const party = Object.entries(view.characters).filter(
    ([, one]) => one.visibility === "open" || ("hp" in one && one.owner),
  );
  const who = (activity: Activity): string[] => party.filter(([, one]) => one.activity === activity).map(([id]) => id);
  const [awake, asleep] = [who("idle"), who("sleeping")];
  const busy = party.filter(([, { activity }]) => ["activated", "focused", "studying"].includes(activity));

  const trigger = (
    <Button variant="quiet" title="Rest" busy={pending}>
      <MoonStar /> <span className="max-xl:sr-only">Rest</span>
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuItem disabled={awake.length === 0} onSelect={() => send({ type: "sleep", characters: awake })}>
        <MoonStar /> The party sleeps
      </MenuItem>
      <MenuItem
        disabled={awake.length === 0}
        onSelect={() => send({ type: "sleep", characters: awake, restful: false })}
      >
        <CloudRain /> The party sleeps badly
      </MenuItem>
      <MenuItem disabled={asleep.length === 0} onSelect={() => send({ type: "wake", characters: asleep })}>
        <AlarmClock /> The party wakes
      </MenuItem>
      {busy.length > 0 && (
        <p className="max-w-60 px-2.5 py-1.5 text-ink-3 text-xs">
          Too busy to sleep: {busy.map(([, { name }]) => name).join(", ")}.
        </p>
      )}
    </Menu>
  );
}
