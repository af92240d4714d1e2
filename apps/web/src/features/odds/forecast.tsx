import type { Forecast, Outcome, WholeCharacter } from "@dweomer/events";
import { priceText, unitText } from "@dweomer/events/price";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { oddsOf, percent } from "./odds";

/** Told apart by pattern as well as by colour. */
function swatch({ works, fate }: Outcome): string {
  if (fate === "dead") return "border-hp bg-hp";
  if (fate) return "border-hp bg-[radial-gradient(var(--hp)_1.2px,transparent_1.5px)] bg-size-[4px_4px]";
  return works ? "border-lamp bg-lamp" : "border-ink-2";
}

function Stake(props: { figure: string; unit?: "%"; good?: boolean; title: string; detail?: string }): ReactNode {
  return (
    <li className="grid min-h-15 grid-cols-[5.25rem_1fr] items-center gap-x-1 border-t py-1.5">
      <span
        className={clsx(
          "font-serif",
          props.figure.length > 3 ? "text-xl" : "text-3xl",
          props.good ? "text-lamp" : "text-hp",
        )}
      >
        {props.figure}
        <span className="text-xl">{props.unit}</span>
      </span>{" "}
      <span className="font-semibold leading-snug">
        {props.title} <span className="block whitespace-pre-line font-normal text-ink-3 text-sm">{props.detail}</span>
      </span>
    </li>
  );
}

/** The stakes of a casting in a few large figures, then every outcome with its chance. */
export function Stakes({ forecast, character }: { forecast: Forecast; character: WholeCharacter }): ReactNode {
  const { works, unconscious, dead, burn } = oddsOf(forecast);
  const { name, hp } = character;
  const { works: onSpell = [], fate: onCaster = [] } = forecast.swayedBy ?? {};
  const checks = (sways: (label: string) => boolean): string =>
    forecast.checks
      .filter(({ label }) => sways(label))
      .map(({ label, needs }) => `${label}: ${needs}`)
      .join("\n");
  const fateChecks = checks((label) => onCaster.includes(label) && !onSpell.includes(label));
  const exact = burn?.least === burn?.most;
  return (
    <>
      <ul aria-label="Stakes">
        {burn && (
          <Stake
            figure={exact ? `${burn.most}` : `${burn.least}–${burn.most}`}
            title={`${unitText("hp", burn.most)} burned`}
            detail={`${percent(burn.chance)}% likely: ${hp.now} falls to ${exact ? "" : "as low as "}${hp.now - burn.most}, and cure spells won’t help`}
          />
        )}
        <Stake
          good
          figure={percent(works)}
          unit="%"
          title="the spell works"
          detail={checks((label) => onSpell.includes(label))}
        />
        {unconscious > 0 && (
          <Stake figure={percent(unconscious)} unit="%" title={`${name} falls unconscious`} detail={fateChecks} />
        )}
        {dead > 0 && (
          <Stake
            figure={percent(dead)}
            unit="%"
            title={`${name} dies`}
            detail={unconscious > 0 ? undefined : fateChecks}
          />
        )}
      </ul>
      <div className="mt-1 rounded-lg bg-ground p-3.5">
        <div aria-hidden="true" className="mb-2.5 flex h-3.5 gap-0.75">
          {forecast.outcomes.map((outcome) => (
            <span
              key={JSON.stringify(outcome)}
              className={clsx("min-w-1 rounded-sm border", swatch(outcome))}
              style={{ flex: `${outcome.chance} 0 0` }}
            />
          ))}
        </div>
        <ul aria-label="Outcomes" className="flex flex-col gap-1 text-sm">
          {forecast.outcomes.map((outcome) => (
            <li key={JSON.stringify(outcome)} className="grid grid-cols-[auto_2.25rem_1fr] gap-x-2">
              <span className={clsx("mt-1 size-3 rounded-sm border", swatch(outcome))} />
              <span className="font-semibold">{percent(outcome.chance)}%</span>{" "}
              <span className="wrap-anywhere text-ink-2">
                {outcome.text} <span className="block text-ink-3 text-xs">{priceText(outcome.price, "")}</span>
              </span>
            </li>
          ))}
        </ul>
        <p className="mt-2 whitespace-pre-line text-ink-3 text-xs empty:hidden">
          {checks((label) => ![...onSpell, ...onCaster].includes(label))}
        </p>
      </div>
    </>
  );
}
