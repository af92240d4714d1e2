import type { CharacterView, View } from "@dweomer/events";
import { type ReactNode, useState } from "react";
import { useSend, useTable } from "../table/context";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { BringButton } from "./bring-button";
import { CharacterDialog } from "./character-dialog";
import { playersText } from "./players";
import { inOrder } from "./roles";
import { Part, Roll, RollRow } from "./roll";

function detailOf(character: CharacterView, seats: View["seats"]): string | undefined {
  if (!("hp" in character)) return undefined;
  return `${character.activity === "dead" ? "Dead · " : ""}${playersText(character, seats)}`;
}

/** Everyone who is or has been at the table. */
export function RosterDialog({ onClose }: { onClose(): void }): ReactNode {
  const { characters, retired, seats } = useTable().view;
  const { send, pending } = useSend();
  const [opened, setOpened] = useState<string>();
  return (
    <Dialog open onClose={onClose} title="Characters" footer={<BringButton className="min-h-10" />}>
      <Part title="At the table">
        <Roll label="At the table" empty="Nobody yet.">
          {inOrder(characters).map(([id, character]) => (
            <RollRow
              key={id}
              name={character.name}
              hidden={character.visibility === "hidden"}
              detail={detailOf(character, seats)}
            >
              <Button aria-label={`Manage ${character.name}`} onClick={() => setOpened(id)}>
                Manage
              </Button>
            </RollRow>
          ))}
        </Roll>
      </Part>
      <Part title="Retired">
        <Roll label="Retired" empty="A retired character waits here, whole, until it is recalled.">
          {Object.entries(retired).map(([id, { name }]) => (
            <RollRow key={id} name={name}>
              <Button
                aria-label={`Recall ${name}`}
                busy={pending}
                onClick={() => send({ type: "recall", retired: id })}
              >
                Recall
              </Button>
            </RollRow>
          ))}
        </Roll>
      </Part>
      {opened && <CharacterDialog id={opened} onClose={() => setOpened(undefined)} />}
    </Dialog>
  );
}
