import type { CasterClass, SystemSummary } from "@dweomer/events";
import { capitalised } from "@dweomer/events/words";
import type { ReactNode } from "react";
import { Select } from "../../ui/input";
import { Fields } from "../forms/fields";
import { SystemOptions } from "../house-rules/system-options";
import type { CasterPlan } from "./plan";
import { LEVEL, systemsFor } from "./questions";

interface ClassChoiceProps {
  systems: SystemSummary[];
  /** The classes on offer. */
  classes: CasterClass[];
  /** Absent for a character who casts nothing. */
  plan?: CasterPlan;
  /** What choosing no class is called. */
  none: string;
  onClass(as: CasterClass | undefined): void;
  onChange(change: (plan: CasterPlan) => Partial<CasterPlan>): void;
}

/** A class, with its level and its system of magic. */
export function ClassChoice({ systems, classes, plan, none, onClass, onChange }: ClassChoiceProps): ReactNode {
  const system = systems.find(({ id }) => id === plan?.system);
  return (
    <div className="grid grid-cols-[1fr_5.5rem] gap-3 sm:grid-cols-[1fr_5.5rem_1.3fr]">
      <Select
        label="Class"
        value={plan?.as ?? ""}
        onChange={({ target }) => onClass(classes.find((as) => as === target.value))}
      >
        {classes.map((as) => (
          <option key={as} value={as}>
            {capitalised(as)}
          </option>
        ))}
        <option value="">{none}</option>
      </Select>
      {plan && (
        <>
          <Fields
            fields={[LEVEL]}
            answers={plan.answers}
            onChange={(change) => onChange(({ answers }) => ({ answers: change(answers) }))}
          />
          <Select
            label="System"
            className="max-sm:col-span-2"
            value={plan.system}
            onChange={({ target: { value } }) => onChange(() => ({ system: value, pools: {} }))}
          >
            <SystemOptions systems={systemsFor(systems, plan.as)} />
          </Select>
          <p className="col-span-full -mt-1.5 text-ink-3 text-xs">{system?.summary}</p>
        </>
      )}
    </div>
  );
}
