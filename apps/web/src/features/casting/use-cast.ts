import type { Draft, Intent } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { type Dispatch, type SetStateAction, type SubmitEvent, useState } from "react";
import { useSend } from "../../client/context";
import { type Answers, filled } from "../forms/answers";
import type { CastingWay } from "./castables";

interface Cast {
  draft: Draft & Intent;
  answers: Answers;
  setAnswers: Dispatch<SetStateAction<Answers>>;
  pending: boolean;
  pushes: boolean;
  /** For a form whose buttons have the values "cast" and "activate". */
  submit(event: SubmitEvent<HTMLFormElement>): Promise<void>;
}

/** Begins a casting by one way, with whatever the caster has answered to its `asks`. */
export function useCast(character: string, way: CastingWay, onCast: () => void): Cast {
  const [answers, setAnswers] = useState<Answers>({});
  const pushes = Boolean(way.risk);
  const intent: Intent = filled({ character, ...way.intent, ...(pushes && { push: true }) }, way.asks ?? [], answers);
  const draft = { type: "cast", ...intent } as const;
  const { send, pending } = useSend(draft);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const type = event.nativeEvent.submitter?.getAttribute("value") === "activate" ? "activate" : "cast";
    if (!isRefused(await send({ type, ...intent, ...(way.barred && { force: true }) }))) onCast();
  }
  return { draft, answers, setAnswers, pending, pushes, submit };
}
