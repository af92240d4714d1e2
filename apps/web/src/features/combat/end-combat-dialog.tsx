import type { CombatView } from "@dweomer/events";
import { type ReactNode, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Toggle } from "../../ui/input";
import { inOrder, isPlayers } from "../members/roles";

/** The monsters are cleared unless the DM keeps them. Any other fighter of the DM's own can go with them. */
export function EndCombatDialog({ combat, onClose }: { combat: CombatView; onClose(): void }): ReactNode {
  const { characters } = useTable().view;
  const { send, pending } = useSend();
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  const clearable = inOrder(characters).filter(
    ([id, character]) => (combat.fighters[id] || combat.left?.includes(id)) && !isPlayers(character),
  );
  const clear = clearable.filter(([id, one]) => ticked[id] ?? ("hp" in one && one.monster)).map(([id]) => id);

  const footer = (
    <>
      <p role="status" className="text-ink-3 text-sm sm:mr-auto">
        {clear.length === 0 ? "Everyone stays at the table." : `${clear.length} will be cleared from the table.`}
      </p>
      <Button
        variant="main"
        className="min-h-10"
        data-autofocus
        busy={pending}
        onClick={() => send({ type: "end-combat", clear })}
      >
        End the fight
      </Button>
    </>
  );
  return (
    <Dialog open onClose={onClose} title="End the fight" footer={footer}>
      {clearable.length > 0 && (
        <fieldset className="grid grid-cols-2 gap-x-4">
          <legend className="mb-1 text-ink-2">Who is cleared? Untick any who get away, or stay as captives.</legend>
          {clearable.map(([id, { name, activity }]) => (
            <Toggle
              key={id}
              label={activity === "dead" ? `${name} (dead)` : combat.fighters[id] ? name : `${name} (left)`}
              checked={clear.includes(id)}
              onChange={({ target }) => setTicked({ ...ticked, [id]: target.checked })}
            />
          ))}
        </fieldset>
      )}
    </Dialog>
  );
}
