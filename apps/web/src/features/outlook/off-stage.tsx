import { isOfParty } from "@dweomer/events/plays";
import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { Toggle } from "../../ui/input";
import { isCaster } from "../members/casters";
import { everyoneIn } from "../members/members";

interface OffStageProps {
  /** Those who are with the party, and so are not off stage. */
  present: string[];
  awake: string[];
  onChange(awake: string[]): void;
}

/** The DM's casters who rest elsewhere while the party does, unless they are unticked. */
export function OffStage({ present, awake, onChange }: OffStageProps): ReactNode {
  const casters = everyoneIn(useTable().view).filter(
    (one) => !isOfParty(one) && !present.includes(one.id) && one.activity !== "dead" && isCaster(one),
  );
  if (casters.length === 0) return null;
  return (
    <fieldset className="mt-3 grid gap-x-4 sm:grid-cols-2">
      <legend className="font-semibold text-ink-2 text-sm">Off stage</legend>
      {casters.map(({ id, name }) => (
        <Toggle
          key={id}
          label={`${name} rests too`}
          checked={!awake.includes(id)}
          onChange={({ target }) => onChange(target.checked ? awake.filter((other) => other !== id) : [...awake, id])}
        />
      ))}
    </fieldset>
  );
}
