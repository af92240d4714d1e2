import type { Forecast, Outcome, WholeCharacter } from "@dweomer/events";
import { burnsFigure } from "@dweomer/events/outcome";
import { priceText, unitText } from "@dweomer/events/price";
import { signed } from "@dweomer/events/words";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { burnOf, checkText, headlinesOf, percent } from "./odds";

/** Told apart by pattern as well as by colour. */
function swatch({ works, twist, fate, harm }: Outcome): string {
  if (fate === "dead") return "border-hp bg-hp";
  if (fate || harm) return "border-hp bg-[radial-gradient(var(--hp)_1.2px,transparent_1.5px)] bg-size-[4px_4px]";
  if (twist === "rebounded") return "border-hp";
  if (twist === "halved") return "border-lamp bg-[linear-gradient(to_top,var(--lamp)_50%,transparent_50%)]";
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
  const { name, hp } = character;
  const headlines = headlinesOf(forecast);
  const burn = burnOf(forecast);
  const checksText = (labels: string[]): string =>
    labels.flatMap((label) => checkText(forecast, label) ?? []).join("\n");
  const headed = headlines.flatMap(({ checks }) => checks);
  const otherChecks = [...new Set(forecast.checks.map(({ label }) => label))].filter(
    (label) => !headed.includes(label),
  );
  const exact = burn?.least === burn?.most;
  return (
    <>
      <ul aria-label="Stakes">
        {burn && (
          <Stake
            figure={burnsFigure(burn)}
            title={`${unitText("hp", burn.most)} burned`}
            detail={`${percent(burn.chance)}% likely: ${hp.now} falls to ${exact ? "" : "as low as "}${signed(hp.now - burn.most)}, and cure spells won’t help`}
          />
        )}
        {headlines.map(({ sway, words, chance, good, checks }) => (
          <Stake
            key={words}
            good={good}
            figure={percent(chance)}
            unit="%"
            title={`${sway === "works" ? "the spell" : name} ${words}`}
            detail={checksText(checks)}
          />
        ))}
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
        <p className="mt-2 whitespace-pre-line text-ink-3 text-xs empty:hidden">{checksText(otherChecks)}</p>
      </div>
    </>
  );
}
