import type { CharacterView, View } from "@dweomer/events";
import { type ReactNode, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Part } from "../../ui/dialog-part";
import { NameList, NameRow } from "../members/name-list";
import { inOrder } from "../members/roles";
import { BringButton } from "./bring-button";
import { CharacterDialog } from "./character-dialog";
import { playersText } from "./players";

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
        <NameList label="At the table" empty="Nobody yet.">
          {inOrder(characters).map(([id, character]) => (
            <NameRow
              key={id}
              name={character.name}
              hidden={character.visibility === "hidden"}
              detail={detailOf(character, seats)}
            >
              <Button aria-label={`Manage ${character.name}`} onClick={() => setOpened(id)}>
                Manage
              </Button>
            </NameRow>
          ))}
        </NameList>
      </Part>
      <Part title="Retired">
        <NameList label="Retired" empty="A retired character waits here, whole, until it is recalled.">
          {Object.entries(retired).map(([id, { name }]) => (
            <NameRow key={id} name={name}>
              <Button
                aria-label={`Recall ${name}`}
                busy={pending}
                onClick={() => send({ type: "recall", retired: id })}
              >
                Recall
              </Button>
            </NameRow>
          ))}
        </NameList>
      </Part>
      {opened && <CharacterDialog id={opened} onClose={() => setOpened(undefined)} />}
    </Dialog>
  );
}
