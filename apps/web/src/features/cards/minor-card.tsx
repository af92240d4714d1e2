import type { CharacterView } from "@dweomer/events";
import { capitalised } from "@dweomer/events/words";
import { clsx } from "clsx";
import { Eye, VenetianMask } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Effects } from "../effects/effects";
import { type Subject, usePowers } from "../members/subject";
import { Pools } from "../pools/pools";
import { CardTools, Tool, useReveal } from "./card-controls";

function Tools({ subject }: { subject: Subject }): ReactNode {
  const { visibility } = subject.character;
  const reveal = useReveal(subject);
  if (!usePowers(subject.character).overrules) return null;
  return (
    <CardTools subject={subject}>
      {visibility !== "open" && <Tool {...reveal}>{visibility === "hidden" ? <Eye /> : <VenetianMask />}</Tool>}
    </CardTools>
  );
}

function remarkOn(character: CharacterView): string {
  const remarks = [
    character.activity !== "idle" && capitalised(character.activity),
    character.visibility === "hidden" && "Unseen by the party",
  ];
  return remarks.filter(Boolean).join(" · ") || ("hp" in character ? "" : "The DM keeps the numbers");
}

/** A monster, or anyone whose numbers the reader cannot see: small enough for twenty to share the screen. */
export function MinorCard({ id, character, lit }: { id: string; character: CharacterView; lit: boolean }): ReactNode {
  const heading = useId();
  const subject = "hp" in character && { id, character };
  const hidden = character.visibility === "hidden";
  const fallen = character.activity === "dead" || character.activity === "unconscious";
  return (
    <article
      aria-labelledby={heading}
      className={clsx(
        "min-w-0 rounded-lg border px-3 py-2 transition-colors",
        hidden && "border-dashed",
        lit ? "border-lamp bg-lit" : hidden ? "border-unseen" : !fallen && "bg-surface",
      )}
    >
      <div className="flex items-center justify-between gap-2">
        <h2
          id={heading}
          className={clsx(
            "wrap-anywhere min-w-0 font-medium font-serif text-lg",
            hidden && "italic",
            fallen && "text-ink-3 line-through",
          )}
        >
          {character.name}
        </h2>
        {subject && <Tools subject={subject} />}
      </div>
      {subject && <Pools subject={subject} layout="rows" />}
      <p
        className={clsx(
          "text-xs",
          fallen ? "text-hp" : "text-ink-3",
          character.activity === "idle" && "in-data-brief:hidden",
        )}
      >
        {remarkOn(character)}
      </p>
      {subject && (
        <>
          <p className="wrap-anywhere whitespace-pre-line font-serif text-ink-2 italic">{subject.character.note}</p>
          <Effects subject={subject} />
        </>
      )}
    </article>
  );
}
