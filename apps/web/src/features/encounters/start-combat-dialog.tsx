import type { CharacterView, Side } from "@dweomer/events";
import { isOfParty } from "@dweomer/events/plays";
import { isRefused } from "@dweomer/events/refusal";
import { Skull, Swords } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Part } from "../../ui/dialog-part";
import { Segments } from "../../ui/segments";
import { AddMonstersDialog } from "../combat/add-monsters-dialog";
import { NameList, NameRow } from "../members/name-list";
import { inOrder } from "../members/roles";
import { EncounterList } from "./encounter-list";

type Place = Side | "out";

const PLACES: { value: Place; label: string }[] = [
  { value: "party", label: "Party" },
  { value: "foes", label: "Enemy" },
  { value: "out", label: "Out" },
];

const SURPRISED: { value: Side | "nobody"; label: string }[] = [
  { value: "nobody", label: "Nobody" },
  { value: "party", label: "The party" },
  { value: "foes", label: "The enemy" },
];

/** Whoever the party cannot see is waiting in another room, unless the DM has only just `added` them. */
function likelyPlace(id: string, character: CharacterView, added: string[]): Place {
  if (character.activity === "dead") return "out";
  if ("hp" in character && isOfParty(character)) return "party";
  return character.visibility !== "hidden" || added.some((group) => id.startsWith(group)) ? "foes" : "out";
}

/** Everyone has a likely side already, so that a fight starts with one more tap. */
export function StartCombatDialog({ onClose }: { onClose(): void }): ReactNode {
  const { view } = useTable();
  const { send, pending } = useSend();
  const [moved, setMoved] = useState<Record<string, Place>>({});
  const [adding, setAdding] = useState(false);
  const [added, setAdded] = useState<string[]>([]);
  const [caught, setCaught] = useState<Side | "nobody">("nobody");
  const surprised = caught === "nobody" ? undefined : caught;
  // By the side that they begin on, so that a row stays put when it is changed.
  const rank = ([id, character]: [string, CharacterView]): number =>
    PLACES.findIndex(({ value }) => value === likelyPlace(id, character, added));
  const everyone = inOrder(view.characters)
    .sort((one, other) => rank(one) - rank(other))
    .map(([id, character]) => ({
      id,
      character,
      place: moved[id] ?? likelyPlace(id, character, added),
    }));
  const characters = everyone.filter(({ place }) => place !== "out").map(({ id }) => id);
  const foes = everyone.filter(({ place }) => place === "foes").map(({ id }) => id);
  const party = characters.filter((id) => !foes.includes(id));

  // With nobody at the table to fight, the main button must not be one that leaves a prepared encounter out.
  const leansToEncounter = foes.length === 0 && Object.keys(view.encounters ?? {}).length > 0;

  async function start(): Promise<void> {
    if (!isRefused(await send({ type: "start-combat", characters, foes, surprised }))) onClose();
  }

  const footer = (
    <>
      <Button className="min-h-10" onClick={() => setAdding(true)}>
        <Skull /> Add monsters
      </Button>
      <Button
        variant={leansToEncounter ? "plain" : "main"}
        className="min-h-10"
        data-autofocus={!leansToEncounter || undefined}
        busy={pending}
        disabled={characters.length === 0}
        onClick={start}
      >
        <Swords /> Start the fight
      </Button>
    </>
  );
  return (
    <Dialog open onClose={onClose} title="Who fights?" footer={footer} unsaved={false}>
      <div className="mb-4 flex items-center gap-3 *:last:grow">
        <p className="font-semibold text-ink-2 text-sm">Surprised</p>
        <Segments label="Surprised" choices={SURPRISED} chosen={caught} onChoose={setCaught} />
      </div>
      <Part title="A prepared encounter">
        <EncounterList opening={{ characters: party, surprised }} main={leansToEncounter} onStarted={onClose} />
      </Part>
      <Part title="Or those at the table">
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
      </Part>
      {adding && (
        <AddMonstersDialog onAdded={(group) => setAdded([...added, group])} onClose={() => setAdding(false)} />
      )}
    </Dialog>
  );
}
