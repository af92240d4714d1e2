import { is } from "@dweomer/rules/engine/statechart/activity";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useSend } from "../../client/context";
import { Button, type ButtonProps } from "../../ui/button";
import type { Subject } from "../members/subject";

const SleepMenu = lazy(async () => ({ default: (await import("./sleep-menu")).SleepMenu }));

/** One tap, unless the character's system tells a nap from a sleep. That menu is fetched by the first tap. */
export function SleepButton({ subject, ...button }: ButtonProps & { subject: Subject }): ReactNode {
  const { id, character } = subject;
  const { send, pending } = useSend();
  const [tapped, setTapped] = useState(false);
  const asks = Object.values(character.casters).some(({ naps }) => naps);
  const trigger = (
    <Button
      {...button}
      busy={pending}
      disabled={!is(character, "free")}
      aria-haspopup={asks ? "menu" : undefined}
      onClick={() => (asks ? setTapped(true) : send({ type: "sleep", characters: [id] }))}
    />
  );
  return <Suspense fallback={trigger}>{asks && tapped ? <SleepMenu {...{ subject, trigger }} /> : trigger}</Suspense>;
}
