import type { CharacterView, Side } from "@dweomer/events";
import { isOfParty } from "@dweomer/events/plays";
import { isRefused } from "@dweomer/events/refusal";
import { Skull, Swords } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Segments } from "../../ui/segments";
import { NameList, NameRow } from "../members/name-list";
import { inOrder } from "../members/roles";
import { AddMonstersDialog } from "./add-monsters-dialog";

type Place = Side | "out";

const PLACES: { value: Place; label: string }[] = [
  { value: "party", label: "Party" },
  { value: "foes", label: "Foes" },
  { value: "out", label: "Out" },
];

function likelyPlace(character: CharacterView): Place {
  if (character.activity === "dead") return "out";
  return "hp" in character && isOfParty(character) ? "party" : "foes";
}

/** Everyone has a likely side already, so that a fight starts with one more tap. */
export function StartCombatDialog({ onClose }: { onClose(): void }): ReactNode {
  const { view } = useTable();
  const { send, pending } = useSend();
  const [moved, setMoved] = useState<Record<string, Place>>({});
  const [adding, setAdding] = useState(false);
  // By the side that they begin on, so that a row stays put when it is changed.
  const rank = (character: CharacterView): number => PLACES.findIndex(({ value }) => value === likelyPlace(character));
  const everyone = inOrder(view.characters)
    .sort(([, one], [, other]) => rank(one) - rank(other))
    .map(([id, character]) => ({
      id,
      character,
      place: moved[id] ?? likelyPlace(character),
    }));
  const characters = everyone.filter(({ place }) => place !== "out").map(({ id }) => id);
  const foes = everyone.filter(({ place }) => place === "foes").map(({ id }) => id);

  async function start(): Promise<void> {
    if (!isRefused(await send({ type: "start-combat", characters, foes }))) onClose();
  }

  const footer = (
    <>
      <Button className="min-h-10" onClick={() => setAdding(true)}>
        <Skull /> Add monsters
      </Button>
      <Button
        variant="main"
        className="min-h-10"
        data-autofocus
        busy={pending}
        disabled={characters.length === 0}
        onClick={start}
      >
        <Swords /> Start the fight
      </Button>
    </>
  );
  return (
    <Dialog open onClose={onClose} title="Who fights?" footer={footer}>
      <NameList label="Fighters" empty="Nobody is at the table yet.">
        {everyone.map(({ id, character, place }) => (
          <NameRow key={id} name={character.name} hidden={character.visibility === "hidden"}>
            <Segments
              label={`Side of ${character.name}`}
              choices={PLACES}
              chosen={place}
              onChoose={(to) => setMoved({ ...moved, [id]: to })}
            />
          </NameRow>
        ))}
      </NameList>
      {adding && <AddMonstersDialog onClose={() => setAdding(false)} />}
    </Dialog>
  );
}
