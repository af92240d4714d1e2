import { Tabs } from "radix-ui";
import { type ReactNode, useState } from "react";
import { Dialog } from "../../ui/dialog";
import { AddSpells } from "./add-spells";
import { OwnSpells } from "./own-spells";
import { Prices } from "./prices";
import { SpellDice } from "./spell-dice";

export function SpellListsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [current, setCurrent] = useState("Import");
  const [unsaved, setUnsaved] = useState(false);
  const tabs = {
    Import: <AddSpells onUnsaved={setUnsaved} onAdded={() => setCurrent("Your spells")} />,
    "Your spells": <OwnSpells />,
    Dice: <SpellDice />,
    Prices: <Prices />,
  };
  return (
    <Dialog open wide onClose={onClose} title="Spell lists" unsaved={unsaved}>
      <Tabs.Root value={current} onValueChange={setCurrent}>
        <Tabs.List className="mb-4 flex border-b">
          {Object.keys(tabs).map((name) => (
            <Tabs.Trigger
              key={name}
              value={name}
              className="-mb-px min-h-11 border-transparent border-b-2 px-3 sm:px-4 font-semibold text-ink-3 aria-selected:border-lamp aria-selected:text-ink"
            >
              {name}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {Object.entries(tabs).map(([name, content]) => (
          <Tabs.Content
            key={name}
            value={name}
            forceMount={name === "Import" || undefined}
            tabIndex={-1}
            className="min-h-[60dvh] outline-none data-[state=inactive]:hidden"
          >
            {content}
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </Dialog>
  );
}
