import type { ReleaseView } from "@dweomer/events";
import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { useSend } from "../../client/context";
import { Button, type ButtonProps } from "../../ui/button";

interface RollProps extends Pick<ButtonProps, "variant" | "className"> {
  character: string;
  release: ReleaseView;
}

export function RollButton({ character, release: { spell, dice }, ...look }: RollProps): ReactNode {
  const draft = { type: "roll-spell", character, spell } as const;
  const { send, pending } = useSend(draft);
  return (
    <Button {...look} aria-label={`Roll ${dice} for ${spell}`} busy={pending} onClick={() => send(draft)}>
      <Dices /> Roll {dice}
    </Button>
  );
}

/** A spell's dice as they fell: "7d6 = 26". */
export function Rolled({ release: { dice, total, faces = [] } }: { release: ReleaseView }): ReactNode {
  return (
    <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
      {faces.length > 0 && (
        <span role="img" aria-label={`Dice showing ${faces.join(", ")}`} className="flex flex-wrap gap-1">
          {faces.map((face, place) => (
            <span
              key={place}
              className="grid h-7 min-w-7 place-items-center rounded-md border border-edge bg-well px-1 font-semibold text-sm"
            >
              {face}
            </span>
          ))}
        </span>
      )}
      <span className="text-ink-2">
        {dice} = <b className="font-semibold text-ink text-xl">{total}</b>
      </span>
    </p>
  );
}
