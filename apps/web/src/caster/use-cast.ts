import type { Draft, Intent } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { type Dispatch, type SetStateAction, type SubmitEvent, useState } from "react";
import { type Answers, filled } from "../forms/answers";
import { useSend } from "../table/context";
import type { Means } from "./castables";

interface Cast {
  draft: Draft & Intent;
  answers: Answers;
  setAnswers: Dispatch<SetStateAction<Answers>>;
  pending: boolean;
  pushes: boolean;
  /** For a form whose buttons have the values "cast" and "activate". */
  submit(event: SubmitEvent<HTMLFormElement>): Promise<void>;
}

/** Begins a casting by one means, with whatever the caster has answered to its `asks`. */
export function useCast(character: string, means: Means, onCast: () => void): Cast {
  const { send, pending } = useSend();
  const [answers, setAnswers] = useState<Answers>({});
  const pushes = Boolean(means.risk);
  const intent: Intent = filled(
    { character, ...means.intent, ...(pushes && { push: true }) },
    means.asks ?? [],
    answers,
  );

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const type = event.nativeEvent.submitter?.getAttribute("value") === "activate" ? "activate" : "cast";
    if (!isRefused(await send({ type, ...intent, ...(means.barred && { force: true }) }))) onCast();
  }
  return { draft: { type: "cast", ...intent }, answers, setAnswers, pending, pushes, submit };
}
