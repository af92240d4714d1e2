import { Crosshair } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTable } from "../../client/context";
import { Popover } from "../../ui/popover";
import { CHIP, Effects } from "../effects/effects";
import { useSelected } from "../members/selection";
import type { Subject } from "../members/subject";
import { isAlive, type Row, soleSubject } from "./row";

/** A chip for each effect in a group, which opens on those who bear it. */
function GroupEffect({ name, bearers }: { name: string; bearers: Subject[] }): ReactNode {
  const [open, setOpen] = useState(false);
  const stops = bearers.some(({ character }) =>
    Object.values(character.effects).some((each) => each.name === name && each.stops),
  );
  const trigger = (
    <button
      type="button"
      className={`${CHIP} pointer-coarse:min-h-9 ${stops ? "border-hp text-hp" : "bg-raised text-ink-2"}`}
    >
      <b className="truncate font-semibold">{name}</b> ×{bearers.length}
    </button>
  );
  return (
    <Popover open={open} onOpenChange={setOpen} label={name} trigger={trigger}>
      <div className="max-h-80 overflow-y-auto px-1.5">
        {bearers.map((subject) => (
          <section key={subject.id} aria-label={subject.character.name}>
            <p className="font-semibold text-sm">{subject.character.name}</p>
            <Effects subject={subject} />
          </section>
        ))}
      </div>
    </Popover>
  );
}

/** How many of a row the DM has chosen for the spell that is being dealt. */
function Targeted({ row }: { row: Row }): ReactNode {
  const { characters, combat } = useTable().view;
  const { length } = useSelected().filter((id) => row.ids.includes(id));
  const isDealing = Object.entries(characters).some(
    ([id, each]) => "hp" in each && each.release && combat?.fighters[id],
  );
  if (!isDealing || length === 0) return null;
  return (
    <p className={`${CHIP} border-ink font-semibold`}>
      <Crosshair aria-hidden="true" className="size-3 shrink-0" />
      {row.ids.length > 1 ? `${length} ${length > 1 ? "targets" : "target"}` : "Target"}
    </p>
  );
}

export function RowEffects({ row, runsIt }: { row: Row; runsIt: boolean }): ReactNode {
  const subject = soleSubject(row);
  const group = subject ? [] : row.subjects.filter(isAlive);
  const namesOf = ({ character }: Subject): string[] => Object.values(character.effects).map(({ name }) => name);
  return (
    <div className="flex flex-wrap gap-x-1 gap-y-0.5 empty:hidden">
      {runsIt && <Targeted row={row} />}
      {subject && <Effects subject={subject} layout="chips" />}
      {[...new Set(group.flatMap(namesOf))].map((name) => (
        <GroupEffect key={name} name={name} bearers={group.filter((each) => namesOf(each).includes(name))} />
      ))}
    </div>
  );
}
