import type { Foe, SystemSummary } from "@dweomer/events";
import { capitalised } from "@dweomer/events/words";
import { Sparkles, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { freshId } from "../../client/fresh-id";
import { Button } from "../../ui/button";
import { Toggle } from "../../ui/input";
import { MonsterInputs } from "../combat/monster-inputs";
import { Fields } from "../forms/fields";
import { CasterInputs, usePlanFor } from "../new-character/caster-inputs";
import { scoreFields } from "../new-character/plan";
import { classesOf, offeredSystems } from "../new-character/questions";
import { type FoeDraft, foeOf, type Magic, magicOf } from "./foe-draft";

interface FoeInputsProps {
  draft: FoeDraft;
  systems: SystemSummary[];
  focused: boolean;
  onChange(change: (draft: FoeDraft) => FoeDraft): void;
  onRemove?(): void;
}

/** One kind of monster or one enemy, with any spells. */
export function FoeInputs({ draft, systems, focused, onChange, onRemove }: FoeInputsProps): ReactNode {
  const planFor = usePlanFor(systems);
  const [previewId] = useState(freshId);
  const { casters, scores } = magicOf(draft, systems);
  const { count = 1, named = casters.length > 0, ...foe } = foeOf(draft, systems);
  // A system that came in a file is not at the table until the encounter starts, so its questions are not known.
  const isEditable = casters.every(({ as, system }) => systems.find(({ id }) => id === system)?.classes[as]);

  const changeFoe = (change: Partial<Foe>): void => onChange((held) => ({ ...held, foe: { ...held.foe, ...change } }));
  const changeMagic = (change: (magic: Magic) => Partial<Magic>): void =>
    onChange((held) => ({ ...held, magic: { ...magicOf(held, systems), ...change(magicOf(held, systems)) } }));

  function giveSpells(): void {
    const first = planFor(classesOf(offeredSystems(systems))[0]);
    changeMagic(() => ({ casters: first }));
  }

  return (
    <fieldset
      aria-label={foe.name || "New foe"}
      className="flex min-w-0 flex-col gap-3 rounded-lg border p-3 pb-1.5 sm:px-4"
    >
      <MonsterInputs focused={focused} monster={draft.foe} onChange={changeFoe} />
      {!isEditable && (
        <p className="text-ink-2 text-sm">
          {foe.casters?.map((caster) => `${capitalised(caster.class)} ${caster.level}`).join(", ")}, under a system that
          comes to the table when the encounter starts.
        </p>
      )}
      {isEditable && casters.length > 0 && (
        <CasterInputs
          {...{ systems, casters }}
          draft={{ ...foe, type: "add-character", character: previewId, name: "This foe", hp: 1, profile: undefined }}
          onChange={(change) => changeMagic((held) => ({ casters: change(held.casters) }))}
        >
          <Fields
            fields={scoreFields(casters, systems)}
            answers={scores}
            onChange={(change) => changeMagic((held) => ({ scores: change(held.scores) }))}
          />
        </CasterInputs>
      )}
      <div className="-mx-2 -mt-1 flex flex-wrap items-center gap-x-2">
        {casters.length === 0 && (
          <Button variant="quiet" className="px-2!" onClick={giveSpells}>
            <Sparkles /> Give it spells
          </Button>
        )}
        {count === 1 && (
          <Toggle
            label="It is a proper name"
            className="px-2 text-ink-2 text-sm"
            checked={named}
            onChange={({ target }) => changeFoe({ named: target.checked })}
          />
        )}
        {onRemove && (
          <Button variant="quiet" className="ml-auto px-2!" onClick={onRemove}>
            <Trash2 /> Remove
          </Button>
        )}
      </div>
    </fieldset>
  );
}
