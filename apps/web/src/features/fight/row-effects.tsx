import { Crosshair, Plus } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { Popover } from "../../ui/popover";
import { addEffectForm } from "../effects/add-effect-form";
import { CHIP, Effects } from "../effects/effects";
import type { Subject } from "../members/subject";
import { isAlive, type Row, soleSubject } from "./row";
import type { Aim } from "./targets";

const FormDialog = dynamic(async () => (await import("../forms/form-dialog")).FormDialog, { loading: () => null });

function AddEffect({ subject: { id, character } }: { subject: Subject }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-label={`Add an effect to ${character.name}`}
        title="Add an effect"
        className="hidden size-6 shrink-0 place-items-center rounded-full border text-ink-3 hover:border-edge hover:text-ink in-columns:grid"
        onClick={() => setOpen(true)}
      >
        <Plus className="size-3.5" />
      </button>
      {open && <FormDialog form={addEffectForm(id)} onClose={() => setOpen(false)} />}
    </>
  );
}

function namesOf({ character }: Subject): string[] {
  return Object.values(character.effects).map(({ name }) => name);
}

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

/** The spells that are aimed at a row, and the effects that it is under. */
export function RowEffects({ row, aims, runsIt }: { row: Row; aims: Aim[]; runsIt: boolean }): ReactNode {
  const subject = soleSubject(row);
  const group = subject ? [] : row.subjects.filter(isAlive);
  const living = row.fighters.filter(isAlive).map(({ id }) => id);
  const aimed = aims
    .map((aim) => ({ ...aim, count: aim.targets.filter((id) => living.includes(id)).length }))
    .filter(({ count }) => count > 0);
  if (living.length === 0) return null;
  const bare = aimed.length === 0 && row.subjects.flatMap(namesOf).length === 0;
  return (
    <div className="flex flex-wrap gap-x-1 gap-y-0.5 empty:hidden">
      {aimed.map(({ caster, spell, count }) => (
        <p key={caster} className={`${CHIP} border-ink-2 font-semibold`}>
          <Crosshair aria-hidden="true" className="size-3 shrink-0" />
          <span className="line-clamp-2 leading-4">{count > 1 ? `${count} ${spell} targets` : `${spell} target`}</span>
        </p>
      ))}
      {subject && <Effects subject={subject} layout="chips" />}
      {[...new Set(group.flatMap(namesOf))].map((name) => (
        <GroupEffect key={name} name={name} bearers={group.filter((each) => namesOf(each).includes(name))} />
      ))}
      {runsIt && subject && bare && <AddEffect subject={subject} />}
    </div>
  );
}
