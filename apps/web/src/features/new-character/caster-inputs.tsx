import type { CasterClass, SystemSummary } from "@dweomer/events";
import { capitalised } from "@dweomer/events/words";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { freshId } from "../../client/fresh-id";
import { Button } from "../../ui/button";
import { useChangeClass } from "./change-class";
import { ClassChoice } from "./class-choice";
import { ClassFields } from "./class-fields";
import { type CasterPlan, classOf, type NewCharacter } from "./plan";
import { usePreview } from "./preview";
import { classesOf } from "./questions";

/** Gives the plan for a class, in place of an `old` one. There is none for no class. */
export function usePlanFor(systems: SystemSummary[]): (as: CasterClass | undefined, old?: CasterPlan) => CasterPlan[] {
  const changeClass = useChangeClass(systems);
  return (as, old) => {
    const next = changeClass(as, old);
    return next ? [{ ...next, key: old?.key ?? freshId(), pools: {} }] : [];
  };
}

interface CasterInputsProps {
  systems: SystemSummary[];
  casters: CasterPlan[];
  onChange(change: (casters: CasterPlan[]) => CasterPlan[]): void;
  /** The character that the answers so far would make. */
  draft: NewCharacter;
  /** Goes under the first class. */
  children: ReactNode;
}

/** A character's casting classes, each with its system's questions. */
export function CasterInputs({ systems, casters, onChange, draft, children }: CasterInputsProps): ReactNode {
  const offered = classesOf(systems);
  const planFor = usePlanFor(systems);
  // A prepared list that no longer fits is refused, but the form still needs the slots to offer one that does.
  const unprepared = usePreview({
    ...draft,
    casters: draft.casters?.map((caster) => ({ ...caster, prepared: undefined })),
  }).character;
  const untaken = offered.filter((as) => casters.every((caster) => caster.as !== as));

  function change(plan: CasterPlan | undefined, changed: (plan: CasterPlan) => Partial<CasterPlan>): void {
    onChange((held) => held.map((each) => (each.key === plan?.key ? { ...each, ...changed(each) } : each)));
  }

  function choose(as: CasterClass | undefined, old?: CasterPlan): void {
    const chosen = planFor(as, old);
    onChange((held) => (old ? held.flatMap((each) => (each.key === old.key ? chosen : each)) : [...held, ...chosen]));
  }

  return (
    <>
      {(casters.length > 0 ? casters : [undefined]).map((plan, place) => (
        <fieldset
          key={place === 0 ? "first" : plan?.key}
          aria-label={plan && capitalised(plan.as)}
          className="flex min-w-0 flex-col gap-3 border-t pt-3"
        >
          <ClassChoice
            {...{ systems, plan }}
            classes={offered.filter((as) => as === plan?.as || untaken.includes(as))}
            none={casters.length > 1 ? "Remove this class" : "Not a caster"}
            onClass={(as) => choose(as, plan)}
            onChange={(changed) => change(plan, changed)}
          />
          {place === 0 && children}
          {plan && (
            <ClassFields
              key={plan.as}
              caster={unprepared?.casters[plan.as]}
              fields={classOf(plan, systems).fields}
              answers={plan.answers}
              onChange={(changed) => change(plan, (held) => ({ answers: changed(held.answers) }))}
            />
          )}
        </fieldset>
      ))}
      {casters.length > 0 && untaken.length > 0 && (
        <Button variant="quiet" className="-my-1 -ml-3 self-start" onClick={() => choose(untaken[0])}>
          <Plus /> Another casting class
        </Button>
      )}
    </>
  );
}
