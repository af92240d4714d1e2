import type { CasterClass, SystemSummary } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { isRefused } from "@dweomer/events/refusal";

import { capitalised } from "@dweomer/events/words";
import { Plus } from "lucide-react";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { freshId } from "../../client/fresh-id";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Input } from "../../ui/input";
import { isUnprepared } from "../casting/castables";
import { type Answers, keyOf } from "../forms/answers";
import { Fields } from "../forms/fields";
import { useRulebook } from "../house-rules/rulebook";
import { useChangeClass } from "./change-class";
import { ClassChoice } from "./class-choice";
import { ClassFields } from "./class-fields";
import { ControlChoice } from "./control-choice";
import { type CasterPlan, type Control, classOf, newCharacter, scoreFields } from "./plan";
import { PreviewPools, usePreview } from "./preview";
import { classesOf, HIT_POINTS, offeredSystems, STANDING } from "./questions";
import { Standing } from "./standing";

const TITLE = "A new character";
/** Shown in place of the preview's stand-in, until hit points are typed. */
const NO_HIT_POINTS = { now: 0, max: 0, burned: 0 };

function NewCharacterForm({ systems, onClose }: { systems: SystemSummary[]; onClose(): void }): ReactNode {
  const form = useId();
  const { viewer } = useTable();
  const { send, pending } = useSend();
  const offered = classesOf(systems);
  const changeClass = useChangeClass(systems);

  function planFor(as: CasterClass | undefined, old?: CasterPlan): CasterPlan[] {
    const next = changeClass(as, old);
    return next ? [{ ...next, key: old?.key ?? freshId(), pools: {} }] : [];
  }

  const [id] = useState(freshId);
  const [name, setName] = useState("");
  const [answers, setAnswers] = useState<Answers>({});
  const [control, setControl] = useState<Control>({});
  const [casters, setCasters] = useState(() => planFor(offered[0]));
  const draft = newCharacter(id, answers, casters, systems);
  const { character, problem } = usePreview(draft);
  // A prepared list that no longer fits is refused, but the form still needs the slots to offer one that does.
  const unprepared = usePreview({
    ...draft,
    casters: draft.casters?.map((caster) => ({ ...caster, prepared: undefined })),
  }).character;
  const untaken = offered.filter((as) => casters.every((caster) => caster.as !== as));

  function change(plan: CasterPlan | undefined, changed: (plan: CasterPlan) => Partial<CasterPlan>): void {
    setCasters((held) => held.map((each) => (each.key === plan?.key ? { ...each, ...changed(each) } : each)));
  }

  function classChoice(plan: CasterPlan | undefined): ReactNode {
    return (
      <ClassChoice
        {...{ systems, plan }}
        classes={offered.filter((as) => as === plan?.as || untaken.includes(as))}
        none={casters.length > 1 ? "Remove this class" : "Not a caster"}
        onClass={(as) =>
          setCasters(plan ? casters.flatMap((each) => (each === plan ? planFor(as, plan) : each)) : planFor(as))
        }
        onChange={(changed) => change(plan, changed)}
      />
    );
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!isRefused(await send({ ...draft, name, ...control }))) onClose();
  }

  const footer = (
    <div className="flex w-full flex-col gap-3">
      <section aria-label="Pools" className="empty:hidden">
        {character && casters.length > 0 && (
          <PreviewPools character={answers[keyOf(HIT_POINTS)] ? character : { ...character, hp: NO_HIT_POINTS }} />
        )}
      </section>
      <p role="status" className="wrap-anywhere text-hp text-sm empty:hidden">
        {problem}
      </p>
      {!problem && Object.values(character?.casters ?? {}).some(isUnprepared) && (
        <p className="text-ink-2 text-sm">To cast straight away, fill in “Prepared now”.</p>
      )}
      <Button type="submit" form={form} variant="main" className="min-h-10" busy={pending}>
        Add to the table
      </Button>
    </div>
  );

  return (
    <Dialog open onClose={onClose} title={TITLE} footer={footer}>
      <form id={form} onSubmit={submit} className="flex flex-col gap-3">
        <div className="grid grid-cols-[1fr_5.5rem] gap-3">
          <Input
            label="Name"
            data-autofocus
            required
            maxLength={LIMITS.nameLength}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <Fields fields={[HIT_POINTS]} answers={answers} onChange={setAnswers} />
        </div>
        {(casters.length > 0 ? casters : [undefined]).map((plan, place) => (
          <fieldset
            key={place === 0 ? "first" : plan?.key}
            aria-label={plan && capitalised(plan.as)}
            className="flex min-w-0 flex-col gap-3 border-t pt-3"
          >
            {classChoice(plan)}
            {place === 0 && <Fields fields={scoreFields(casters, systems)} answers={answers} onChange={setAnswers} />}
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
          <Button
            variant="quiet"
            className="-my-1 -ml-3 self-start"
            onClick={() => setCasters([...casters, ...planFor(untaken[0])])}
          >
            <Plus /> Another casting class
          </Button>
        )}
        {viewer.role === "dm" && <ControlChoice control={control} onChange={setControl} />}
        <Standing casters={casters} character={character} onPools={(plan, pools) => change(plan, () => ({ pools }))}>
          <Fields fields={STANDING} answers={answers} onChange={setAnswers} />
        </Standing>
      </form>
    </Dialog>
  );
}

export function NewCharacterDialog({ open, onClose }: { open: boolean; onClose(): void }): ReactNode {
  const { data, error } = useRulebook();
  if (!open) return null;
  if (data) return <NewCharacterForm systems={offeredSystems(data.systems)} onClose={onClose} />;
  return (
    error && (
      <Dialog open onClose={onClose} title={TITLE}>
        <p role="alert">{error.message}</p>
      </Dialog>
    )
  );
}
