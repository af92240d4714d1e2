import { Sunrise } from "lucide-react";
import type { ReactNode } from "react";
import { type Subject, usePowers } from "../caster/queries";
import { capitalised } from "../caster/wording";
import { useSend, useTable } from "../table/context";
import { Button } from "../ui/button";
import { proseText } from "../ui/prose";

/** Begins the study that readies a character as it was the day before, while there is one and nobody is fighting. */
export function GetReady({ subject: { id, character } }: { subject: Subject }): ReactNode {
  const { combat } = useTable().view;
  const { acts } = usePowers(character);
  const { send, pending } = useSend();
  if (!acts || !character.routine || combat) return null;
  return (
    <Button
      className="my-1 w-full"
      title={capitalised(proseText(character.routine))}
      busy={pending}
      onClick={() => send({ type: "get-ready", characters: [id] })}
    >
      <Sunrise /> Prepare as yesterday
    </Button>
  );
}
