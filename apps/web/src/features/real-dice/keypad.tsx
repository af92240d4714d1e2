import { Delete, Dices } from "lucide-react";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import type { DieRequest } from "../../client/channels";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { faceOf } from "./die-face";

const KEYS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "00", "0"];

/** A die whose faces are all one digit needs only one tap, so that a handful of them goes quickly. */
const MOST_SIDES_AT_A_TAP = 9;

/** Asks for the face of one real die. */
export function Keypad({ roll, begun, answer, answered }: DieRequest): ReactNode {
  const form = useId();
  const [typed, setTyped] = useState("");
  const face = faceOf(typed, roll.sides);
  const atATap = roll.sides <= MOST_SIDES_AT_A_TAP;

  function type(digits: string): void {
    setTyped(digits.replace(/\D/g, "").slice(0, 4));
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setTyped("");
    answer(face);
  }

  const footer = (
    <>
      <Button size="touch" disabled={answered} onClick={() => answer("rest")}>
        <Dices /> Roll the rest for me
      </Button>
      <Button type="submit" form={form} variant="main" size="touch" disabled={!face || answered}>
        {face ? `I rolled ${face}` : "Enter the roll"}
      </Button>
    </>
  );
  return (
    <Dialog open onClose={() => answer(undefined)} title={`Roll a d${roll.sides}`} footer={footer}>
      <form data-repeats id={form} onSubmit={submit} className="grid grid-cols-3 gap-2">
        <label className="col-span-3 flex flex-col gap-2 text-ink-2">
          {roll.label}
          <input
            data-autofocus
            inputMode="none"
            autoComplete="off"
            value={typed}
            onChange={(event) => type(event.target.value)}
            className="h-16 w-full rounded-lg border border-edge bg-well text-center font-semibold text-3xl text-ink"
          />
        </label>
        <p role="status" className="col-span-3 min-h-5 text-center text-hp text-sm">
          {Number(typed) > roll.sides && `A d${roll.sides} has no ${Number(typed)}.`}
        </p>
        {KEYS.slice(0, atATap ? roll.sides : undefined).map((key) => (
          <Button
            key={key}
            size="touch"
            className="opacity-100!"
            disabled={answered}
            onClick={() => (atATap ? answer(Number(key)) : type(typed + key))}
          >
            <span className="text-xl">{key}</span>
          </Button>
        ))}
        {!atATap && (
          <Button size="touch" aria-label="Delete a digit" onClick={() => type(typed.slice(0, -1))}>
            <Delete />
          </Button>
        )}
        {begun && (
          <p className="col-span-3 text-center text-ink-3 text-xs">
            If you close this, the log shows what you have rolled so far.
          </p>
        )}
      </form>
    </Dialog>
  );
}
