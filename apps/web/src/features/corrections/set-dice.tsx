import type { Preview } from "@dweomer/events";
import { ArrowRight } from "lucide-react";
import { createElement, Fragment, type ReactNode } from "react";
import { diceText } from "../lines/wording";
import { Die } from "../lines/working";
import { faceOf } from "../real-dice/die-face";
import { keyOf, type Throw } from "./faces";

interface ThrowProps {
  of: Throw;
  author: string;
  /** How the corrected line reads it. Null where that line no longer calls for it. */
  reading?: string | null;
  onChange(typed: string[]): void;
}

function ThrowFields({ of: { label, sides, was, typed }, author, reading, onChange }: ThrowProps): ReactNode {
  const isWrong = (text: string): boolean => text !== "" && !faceOf(text, sides);
  const wrong = typed.find(isWrong);
  const dice = typed.map((text, index) => {
    const face = was?.faces[index];
    return (
      <div className="flex items-center gap-2.5">
        {face !== undefined && typed.length === 1 && (
          <>
            <Die sides={sides} face={face} /> <ArrowRight className="size-4 text-ink-3" />
          </>
        )}
        <input
          aria-label={typed.length > 1 ? `${label}, die ${index + 1}` : label}
          aria-invalid={isWrong(text)}
          inputMode="numeric"
          autoComplete="off"
          placeholder="?"
          value={text}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => onChange(typed.with(index, target.value.replace(/\D/g, "").slice(0, 4)))}
          className="h-12 w-16 rounded-md border border-edge bg-well text-center font-semibold text-xl focus-visible:outline-offset-0 aria-invalid:border-hp"
        />
      </div>
    );
  });
  const differs = reading !== undefined && reading !== was?.reading;
  return (
    <div className="flex flex-col gap-2 border-b pb-4">
      <p className="flex flex-wrap items-baseline justify-between gap-x-3">
        <b className="font-semibold">{label}</b>
        <span className="text-ink-3 text-xs">{was ? diceText(was, author) : `a new d${sides}`}</span>
      </p>
      <div className="flex flex-wrap gap-2">{createElement(Fragment, null, ...dice)}</div>
      {wrong && <p className="text-hp text-sm">{`A d${sides} has no ${Number(wrong)}.`}</p>}
      <p className="text-sm">
        {differs && <b className="block font-semibold">{reading ?? "It is no longer rolled."}</b>}{" "}
        <span className={differs ? "text-ink-3" : "text-ink-2"}>
          {differs && was && "Before: "}
          {was?.reading ?? (!differs && "The table rolls it as you confirm, unless you give its face.")}
        </span>
      </p>
    </div>
  );
}

interface SetDiceProps {
  throws: Throw[];
  author: string;
  preview?: Preview;
  onChange(throws: Throw[]): void;
}

/** The line's own dice, and after them any that the correction newly calls for. */
export function SetDice({ throws, author, preview, onChange }: SetDiceProps): ReactNode {
  const wanted = (preview?.unrolled ?? []).filter(({ key }) => !throws.some((held) => held.key === key && !held.was));
  const all = [...throws, ...wanted.map((roll): Throw => ({ ...roll, typed: [""] }))];
  const fields = all.map((each, index) => {
    const turn = all.slice(0, index).filter(({ key }) => key === each.key).length;
    const foreseen = preview?.line?.rolls?.filter((roll) => keyOf(roll) === each.key)[turn];
    const spare = preview?.line && !preview.line.partial && each.typed[0] ? null : undefined;
    return createElement(ThrowFields, {
      key: `${each.key} ${turn}`,
      of: each,
      author,
      reading: foreseen?.reading ?? spare,
      onChange: (typed) =>
        onChange(all.with(index, { ...each, typed }).filter(({ was, typed: [face] }) => was || face)),
    });
  });
  return <div className="flex flex-col gap-4">{fields}</div>;
}
