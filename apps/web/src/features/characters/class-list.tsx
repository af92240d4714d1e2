import type { CasterClass } from "@dweomer/events";

import { capitalised } from "@dweomer/events/words";
import { ChevronsUp, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSend } from "../../client/context";
import { Button } from "../../ui/button";
import { toast } from "../../ui/toast";
import { useRulebook } from "../house-rules/rulebook";
import { castersOf } from "../members/casters";
import { NameList, NameRow } from "../members/name-list";
import type { Subject } from "../members/subject";
import { classesOf, offeredSystems } from "../new-character/questions";
import { MoveDialog } from "../systems/move-dialog";
import { ClassDialog } from "./class-dialog";
import { levelUp } from "./level-up";
import { LevelUpDialog } from "./level-up-dialog";

/** The DM levels, moves, replaces, removes and adds a character's casting classes. */
export function ClassList({ subject }: { subject: Subject }): ReactNode {
  const { id, character } = subject;
  const { send } = useSend();
  const [editing, setEditing] = useState<{ replacing?: CasterClass }>();
  const [rising, setRising] = useState<CasterClass>();
  const [moving, setMoving] = useState<CasterClass>();
  const casters = castersOf(character);
  const classes = classesOf(offeredSystems(useRulebook().data?.systems ?? []));

  async function remove(as: CasterClass): Promise<void> {
    if (await toast(`${character.name} will lose the ${as} class, with its spells.`, "Remove it"))
      await send({ type: "remove-caster", character: id, as });
  }

  return (
    <>
      <NameList label="Classes" empty="Not a caster.">
        {casters.map(([as, { level, systemName }]) => (
          <NameRow key={as} name={`${capitalised(as)} ${level}`} detail={systemName}>
            <Button disabled={!levelUp(subject, as)} onClick={() => setRising(as)}>
              <ChevronsUp /> Level up
            </Button>
            <Button variant="quiet" onClick={() => setMoving(as)}>
              Change system
            </Button>
            <Button variant="quiet" onClick={() => setEditing({ replacing: as })}>
              Replace
            </Button>
            <Button variant="quiet" className="-mr-3" onClick={() => remove(as)}>
              Remove
            </Button>
          </NameRow>
        ))}
      </NameList>
      {classes.some((as) => !character.casters[as]) && (
        <Button variant="quiet" className="-ml-3" onClick={() => setEditing({})}>
          <Plus /> Add a class
        </Button>
      )}
      {rising && <LevelUpDialog subject={subject} as={rising} onClose={() => setRising(undefined)} />}
      {moving && <MoveDialog subject={subject} as={moving} onClose={() => setMoving(undefined)} />}
      {editing && <ClassDialog subject={subject} {...editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
