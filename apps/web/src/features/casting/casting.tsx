import type { CastingView, Draft } from "@dweomer/events";
import { burnsText } from "@dweomer/events/outcome";
import { priceText } from "@dweomer/events/price";
import { is } from "@dweomer/rules/engine/statechart/activity";
import { clsx } from "clsx";
import { Dices, Flame } from "lucide-react";
import type { ReactNode } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { useFight } from "../combat/fight";
import { type Subject, usePowers } from "../members/subject";
import { oddsText } from "../odds/odds";
import { useForecast, useWantOfPush } from "../odds/queries";
import { PhaseTrack, SmallTrack } from "./phase-track";
import { Sigil } from "./sigil";
import { useSpellDice } from "./use-spell-dice";

/** In a fight, a casting turns gold only when its moment comes. */
const UNLIT = "[--glow:transparent] [--lamp:var(--ink-2)] [--lit:var(--surface)]";

interface CastingProps {
  subject: Subject;
  casting: CastingView;
}

interface NextPhase {
  draft: Draft;
  label: string;
  odds?: string;
  /** In a fight, its moment has yet to come. Only the DM can go ahead of it (C11). */
  early: boolean;
}

/** A casting that was safe when it began needs a push if the pools have since run short, and the button says so. */
function useNextPhase({ subject: { id, character }, casting }: CastingProps): NextPhase {
  const { acts, overrules } = usePowers(character);
  const fight = useFight(id);
  const early = fight !== undefined && fight.turn !== "now";
  const type = is(character, "focused") ? "release" : "focus";
  // Before its moment, a player's step would be refused as early whether or not it needs a push.
  const needsPush =
    useWantOfPush({ type, character: id }, acts && !casting.push && (overrules || !early)) !== undefined;
  const draft = { type, character: id, ...(needsPush && { push: true }) } as const;
  const weighty = acts && Boolean(casting.push || casting.chancy || needsPush);
  const { data: forecast } = useForecast(draft, weighty);
  const dice = useSpellDice(character);
  return {
    draft: type === "release" ? { ...draft, ...dice } : draft,
    early,
    label: needsPush ? `Push and ${type}` : { focus: "Focus", release: "Release" }[type],
    odds: weighty && forecast ? oddsText(forecast) : undefined,
  };
}

export function spellText({ spell, reversed }: CastingView): string {
  return reversed ? `${spell}, reversed` : spell;
}

function Stakes({ casting: { push }, odds }: { casting: CastingView; odds?: string }): ReactNode {
  const Icon = push ? Flame : Dices;
  return (
    (push || odds) && (
      <p className="flex gap-1 text-hp text-xs">
        <Icon aria-hidden="true" className="mt-0.5 size-3.5 shrink-0" />
        {[push && "Pushing", odds].filter(Boolean).join(" · ")}
      </p>
    )
  );
}

/** The DM's say in a casting. */
function PhaseButtons({ subject, next, main }: { subject: Subject; next: NextPhase; main: boolean }): ReactNode {
  const { id, character } = subject;
  const { send, pending } = useSend(next.draft);
  return (
    usePowers(character).overrules && (
      <div className="flex gap-2">
        <Button
          variant={main ? "main" : "plain"}
          data-next-step={main || undefined}
          className="min-w-28 grow"
          busy={pending}
          onClick={() => send(next.draft)}
        >
          {next.label}
        </Button>
        <Button onClick={() => send({ type: "interrupt", character: id })}>Interrupt</Button>
        <Button variant="quiet" onClick={() => send({ type: "cancel", character: id })}>
          Cancel
        </Button>
      </div>
    )
  );
}

/** A casting under way, on a card. */
export function CastingPanel({ subject, casting }: CastingProps): ReactNode {
  const { character } = subject;
  const next = useNextPhase({ subject, casting });
  // In a fight, the gold is the due row's.
  const lit = !useTable().view.combat;
  return (
    <div className="flex flex-col gap-2.5 border-t pt-2.5 in-data-brief:gap-0 in-data-brief:py-1">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <p className="wrap-anywhere font-medium font-serif text-lg italic">{spellText(casting)}</p>
        <div className="hidden self-center in-data-brief:block">
          <SmallTrack stage={character.activity === "focused" ? "focused" : "activated"} />
        </div>
        <Stakes casting={casting} odds={next.odds} />
      </div>
      <div className={clsx("in-data-brief:hidden", !lit && UNLIT)}>
        <PhaseTrack casting={casting} focused={character.activity === "focused"} />
      </div>
      <PhaseButtons subject={subject} next={next} main={lit} />
    </div>
  );
}

/** A casting under way, in the open row of a fight: what its next phase takes, and the buttons. */
export function CastingStep({ subject, casting }: CastingProps): ReactNode {
  const next = useNextPhase({ subject, casting });
  const focused = is(subject.character, "focused");
  const price = priceText({ ...casting.phases[focused ? "release" : "focus"], hp: 0 }, "");
  const takes = [price, focused && casting.burns && burnsText(casting.burns)].filter(Boolean).join(" and ");
  return (
    <>
      <div className="text-ink-2 text-sm">
        {takes && <p>{`${focused ? "Releasing" : "Focusing"} takes ${takes}.`}</p>}
        <Stakes casting={casting} odds={next.odds} />
      </div>
      <PhaseButtons subject={subject} next={next} main />
    </>
  );
}

/** The button that began the casting has gone, so the keyboard's place is handed to the casting itself. */
function takeFocus(stage: HTMLElement | null): void {
  if (document.activeElement === document.body) stage?.focus({ preventScroll: true });
}

/** A casting under way, filling its player's screen. */
export function CastingPane({ subject, casting }: CastingProps): ReactNode {
  const { id, character } = subject;
  const { draft, label, odds, early } = useNextPhase({ subject, casting });
  const { send, pending } = useSend(draft);
  const focused = character.activity === "focused";
  const paid = priceText(casting.paid, "");
  return (
    <section ref={takeFocus} tabIndex={-1} aria-label="Casting" className="flex grow flex-col gap-1 pt-4 outline-none">
      <div className={clsx("flex grow flex-col items-center justify-center text-center", early && UNLIT)}>
        {/* The sigil takes what room the banner and the effects leave. */}
        <div className="grid max-h-52 w-full flex-1 justify-center [container-type:size]">
          <Sigil focused={focused} />
        </div>
        <h2 className="wrap-anywhere font-medium font-serif text-2xl italic">{spellText(casting)}</h2>
        <p className="min-h-5 text-balance text-ink-2 text-sm">{odds}</p>
        <div className="mt-4 w-full">
          <PhaseTrack casting={casting} focused={focused} />
        </div>
      </div>
      <div className="sticky bottom-0 flex flex-col gap-2 bg-ground py-3">
        <Button
          variant={early ? "plain" : "main"}
          size="touch"
          disabled={early}
          busy={pending}
          onClick={() => send(draft)}
        >
          {early ? "Wait for your moment" : label}
        </Button>
        {is(character, "casting") && (
          <Button size="touch" onClick={() => send({ type: "cancel", character: id })}>
            Cancel {paid && <span className="font-normal text-base text-ink-2">with {paid} already paid</span>}
          </Button>
        )}
      </div>
    </section>
  );
}
