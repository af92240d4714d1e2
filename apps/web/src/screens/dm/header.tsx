import { ChevronDown, Command, QrCode, SlidersHorizontal, Swords, Tent, UserPlus } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useTable } from "../../client/context";
import { ClockControls } from "../../features/clock/clock-controls";
import { type Action, PALETTE_KEYS, useKeys } from "../../features/palette/keys";
import { ReplayButton, TopBar } from "../../features/top-bar/top-bar";
import { Button, type ButtonProps } from "../../ui/button";
import { Menu, MenuItem, MenuSeparator } from "../../ui/menu";
import { useActions } from "./actions";
import type { Open } from "./dialogs";

const Palette = lazy(async () => ({ default: (await import("../../features/palette/palette")).Palette }));

function Items({ actions }: { actions: Action[] }): ReactNode {
  return actions.map(({ name, icon: Icon, keys, disabled, run }) => (
    <MenuItem key={name} disabled={disabled} onSelect={run}>
      <Icon /> {name}
      <span aria-hidden="true" className="ml-auto pl-4 text-ink-3 text-xs pointer-coarse:hidden">
        {keys}
      </span>
    </MenuItem>
  ));
}

/** An icon, with a word beside it where there is room. */
function Tool({ name, word, children, ...button }: ButtonProps & { name: string; word?: string }): ReactNode {
  return (
    <Button variant="quiet" aria-label={name} title={name} {...button}>
      {children} {word && <span className="max-[85rem]:hidden">{word}</span>}
    </Button>
  );
}

/** The DM's top bar, with the palette and the keys that stand in for it. */
export function Header({ open }: { open: Open }): ReactNode {
  const { combat } = useTable().view;
  const [searching, setSearching] = useState(false);
  const groups = useActions(open);
  const palette: Action = {
    name: "Commands and keys",
    icon: Command,
    keys: PALETTE_KEYS,
    run: () => setSearching(true),
  };
  useKeys([palette, ...Object.values(groups).flat()]);

  const rest = (
    <Tool name="Rest" className="-ml-1.5 px-1! max-sm:px-2.5!">
      <ChevronDown />
    </Tool>
  );
  const actions = (
    <>
      <Tool name="Add a character" word="Add" onClick={() => open({ dialog: "add" })}>
        <UserPlus />
      </Tool>
      {!combat && (
        <Tool name="Start a fight" word="Fight" onClick={() => open({ dialog: "fight" })}>
          <Swords />
        </Tool>
      )}
      <Tool name="Camp" word="Camp" onClick={() => open({ dialog: "camp" })}>
        <Tent />
      </Tool>
      <Menu trigger={rest}>
        <Items actions={groups.Rest} />
      </Menu>
      <div className="flex max-xl:hidden">
        <ReplayButton />
        <Tool name="Invite" word="Invite" onClick={() => open({ dialog: "invite" })}>
          <QrCode />
        </Tool>
        <Tool name="House rules" onClick={() => open({ dialog: "houseRules" })}>
          <SlidersHorizontal />
        </Tool>
      </div>
    </>
  );
  const menu = (
    <>
      <Items actions={[palette, ...groups.Play]} />
      <MenuSeparator />
      <Items actions={groups.Table} />
      <MenuSeparator />
    </>
  );
  return (
    <>
      <TopBar
        clockControls={<ClockControls onNight={(until) => open({ dialog: "night", until })} />}
        actions={actions}
        menu={menu}
      />
      <Suspense>{searching && <Palette groups={groups} onClose={() => setSearching(false)} />}</Suspense>
    </>
  );
}
