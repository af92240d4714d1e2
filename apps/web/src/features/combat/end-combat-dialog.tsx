import type { CharacterView, CombatView } from "@dweomer/events";
import { type ReactNode, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Toggle } from "../../ui/input";
import { inOrder, isPlayers } from "../members/roles";

function isMonster(character: CharacterView): boolean {
  return "hp" in character && Boolean(character.monster);
}

/**
 * Dead monsters go together. Living ones go too unless the DM keeps them, or the party never saw them. Any other fighter
 * of the DM's own can go with them.
 */
export function EndCombatDialog({ combat, onClose }: { combat: CombatView; onClose(): void }): ReactNode {
  const { characters } = useTable().view;
  const { send, pending } = useSend();
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  const [clearsFallen, setClearsFallen] = useState(true);
  const clearable = inOrder(characters).filter(
    ([id, character]) => (combat.fighters[id] || combat.left?.includes(id)) && !isPlayers(character),
  );
  const fallen = clearable.filter(([, one]) => isMonster(one) && one.activity === "dead");
  const others = clearable
    .filter((each) => !fallen.includes(each))
    .sort(([, one], [, other]) => Number(isMonster(other)) - Number(isMonster(one)));
  const chosen = others.filter(([id, one]) => ticked[id] ?? (isMonster(one) && one.visibility !== "hidden"));
  const clear = [...(clearsFallen ? fallen : []), ...chosen].map(([id]) => id);

  function labelOf(id: string, { name, activity, visibility }: CharacterView): string {
    const remark = activity === "dead" ? "dead" : !combat.fighters[id] ? "left" : visibility === "hidden" && "unseen";
    return remark ? `${name} (${remark})` : name;
  }

  const footer = (
    <>
      <p role="status" className="text-ink-3 text-sm sm:mr-auto">
        {clear.length === 0 ? "Everyone stays at the table." : `${clear.length} will leave the table.`}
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
          <legend className="mb-1 text-ink-2">Who leaves the table? Untick any to keep, such as a captive.</legend>
          {fallen.length > 0 && (
            <Toggle
              className="col-span-2"
              label={fallen.length > 1 ? `The ${fallen.length} dead monsters` : "The dead monster"}
              checked={clearsFallen}
              onChange={({ target }) => setClearsFallen(target.checked)}
            />
          )}
          {others.map(([id, character]) => (
            <Toggle
              key={id}
              label={labelOf(id, character)}
              checked={clear.includes(id)}
              onChange={({ target }) => setTicked({ ...ticked, [id]: target.checked })}
            />
          ))}
        </fieldset>
      )}
    </Dialog>
  );
}
