import type { Draft, Intent } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { type Dispatch, type SetStateAction, type SubmitEvent, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { type Answers, filled } from "../forms/answers";
import type { Subject } from "../members/subject";
import type { CastingWay } from "./castables";
import type { Aiming } from "./target-chips";
import { useSpellDice } from "./use-spell-dice";

interface Cast {
  draft: Draft & Intent;
  /** Absent where the way asks for its one target itself. */
  aiming?: Aiming;
  answers: Answers;
  setAnswers: Dispatch<SetStateAction<Answers>>;
  pending: boolean;
  pushes: boolean;
  /** For a form whose buttons have the values "cast" and "activate". */
  submit(event: SubmitEvent<HTMLFormElement>): Promise<void>;
}

/** Begins a casting by one way, with whatever the caster has answered to its `asks`. */
export function useCast({ id, character }: Subject, way: CastingWay, onCast: () => void): Cast {
  const [answers, setAnswers] = useState<Answers>({});
  const pushes = Boolean(way.risk);
  const [targets, setTargets] = useState<string[]>([]);
  const { characters } = useTable().view;
  const present = targets.filter((target) => target in characters);
  const aim = present.length > 0 ? { targets: present } : undefined;
  const dice = useSpellDice(character, aim?.targets);
  const meant = { character: id, ...way.intent, ...aim, ...(pushes && { push: true }) };
  const intent: Intent = filled(meant, way.asks ?? [], answers);
  const draft = { type: "cast", ...intent } as const;
  const { send, pending } = useSend(draft);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const activates = event.nativeEvent.submitter?.getAttribute("value") === "activate";
    const command: Draft = activates ? { ...intent, type: "activate" } : { ...draft, ...dice };
    if (!isRefused(await send({ ...command, ...(way.barred && { force: true }) }))) onCast();
  }
  const asksTarget = way.asks?.some(({ kind }) => kind === "character");
  const aiming = asksTarget ? undefined : { caster: id, targets: present, onChange: setTargets };
  return { draft, aiming, answers, setAnswers, pending, pushes, submit };
}
