import type { CasterClass } from "@dweomer/events";
import { BookOpenText } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { goTo } from "../../client/place";
import { ASIDE } from "../../ui/button";
import { Popover } from "../../ui/popover";
import { useSheet } from "./queries";

/** Names one number on a character's sheet: a pool's max, or a spell's price. */
export interface Question {
  character: string;
  as: CasterClass;
  about: "pools" | "prices" | "items";
  name: string;
}

/** A system's rules are on its own page of the manual, and those that begin with C on the common one. */
function RuleLink({ rule, system }: { rule: string; system?: string }): ReactNode {
  return (
    <button
      type="button"
      aria-label="Read the rule"
      title="Read the rule"
      className={`${ASIDE} pointer-coarse:px-3.5`}
      onClick={() => goTo({ dialog: "rules", chapter: /^C\d/.test(rule) ? undefined : system, rule })}
    >
      <BookOpenText className="size-4" />
    </button>
  );
}

export function Reasons({ character, as, about, name }: Question): ReactNode {
  const { data, error, isPlaceholderData } = useSheet(character);
  const owner = useTable().view.characters[character];
  const system = owner && "hp" in owner ? owner.casters[as]?.system : undefined;
  if (!data || isPlaceholderData) return <p className="text-ink-3 text-sm">{error?.message ?? "Working it out…"}</p>;
  const steps = data.reasons[as]?.[about][name];
  if (!steps?.length) return <p className="text-ink-3 text-sm">There is no arithmetic behind this one.</p>;
  return (
    <ol aria-label="Working" className="divide-y text-sm">
      {steps.map(({ text, rule, ruling }) => (
        <li key={text} className="flex items-center justify-between gap-3 py-1.5 pointer-coarse:min-h-11">
          <span className="wrap-anywhere">
            {text}
            {ruling && <span className="block text-ink-3 text-xs">Our ruling: the author does not say.</span>}
          </span>
          <RuleLink {...{ rule, system }} />
        </li>
      ))}
    </ol>
  );
}

/** `title` says which number is explained: "215 mana at most". */
export function Why({ title, question }: { title: string; question: Question }): ReactNode {
  return (
    <Popover
      label={title}
      trigger={
        <button type="button" aria-label={`Why? ${title}`} className={`${ASIDE} min-w-11 text-xs`}>
          Why?
        </button>
      }
    >
      <p className="wrap-anywhere mb-1 font-serif text-lg">{title}</p>
      <Reasons {...question} />
    </Popover>
  );
}
