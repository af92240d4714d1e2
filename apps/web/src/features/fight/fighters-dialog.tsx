import type { CombatView, Draft } from "@dweomer/events";
import type { ReactNode } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { NameList, NameRow } from "../members/name-list";
import { inOrder } from "../members/roles";

const SIDES = { party: "With the party", foes: "With the enemy" };

function movesOf(id: string, fighting: boolean): [label: string, Draft][] {
  const characters = [id];
  if (fighting) return [["Leave", { type: "leave-combat", characters }]];
  return [
    ["Join the party", { type: "join-combat", characters }],
    ["Join the enemy", { type: "join-combat", characters, foes: characters }],
  ];
}

export function FightersDialog({ combat, onClose }: { combat: CombatView; onClose(): void }): ReactNode {
  const { characters } = useTable().view;
  const { send, pending } = useSend();
  return (
    <Dialog open onClose={onClose} title="Join or leave">
      <p className="text-ink-2">A latecomer is given a count, and nobody else’s changes.</p>
      <NameList label="Fighters" empty="Nobody is at the table.">
        {inOrder(characters).map(([id, { name, visibility }]) => {
          const side = combat.fighters[id]?.side;
          return (
            <NameRow key={id} name={name} hidden={visibility === "hidden"} detail={side ? SIDES[side] : "Not fighting"}>
              {movesOf(id, Boolean(side)).map(([label, draft]) => (
                <Button key={label} variant={side ? "quiet" : "plain"} busy={pending} onClick={() => send(draft)}>
                  {label}
                </Button>
              ))}
            </NameRow>
          );
        })}
      </NameList>
    </Dialog>
  );
}
