import type { ReactNode } from "react";
import { Dialog } from "../../ui/dialog";
import type { Subject } from "../members/subject";
import { Pools } from "../pools/pools";
import { SpellList, useCastingClass } from "./spell-list";

/** The DM casts for a character from the same list that its player sees. */
export function CastDialog({ subject, onClose }: { subject: Subject; onClose(): void }): ReactNode {
  const castingClass = useCastingClass(subject);
  return (
    <Dialog open onClose={onClose} title={`${subject.character.name} casts`}>
      <div className="border-b pb-4">
        <Pools subject={subject} layout="tiles" only={castingClass.as} />
      </div>
      <SpellList subject={subject} {...castingClass} onCast={onClose} />
    </Dialog>
  );
}
