import type { CasterView, Draft } from "@dweomer/events";
import { ordinal } from "@dweomer/events/words";
import { clsx } from "clsx";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button";
import { PriceTag } from "../casting/price";
import { type Answers, filled } from "../forms/answers";
import { Fields } from "../forms/fields";
import { headlinesOf, percent } from "../odds/odds";
import type { SpellTrial } from "./trial-run";
import type { Trial } from "./use-trial";

function Choices({ spell, trial }: { spell: SpellTrial; trial: Trial }): ReactNode {
  const [answers, setAnswers] = useState<Answers>({});
  const { level, asks = [] } = spell;
  function answer(change: (held: Answers) => Answers): void {
    const next = change(answers);
    setAnswers(next);
    trial.setFocus({ level, choices: filled({}, asks, next) });
  }
  return <Fields fields={asks} answers={answers} onChange={answer} />;
}

function Row({ spell, caster, trial }: { spell: SpellTrial; caster: CasterView; trial: Trial }): ReactNode {
  const { name, level, price, note, risk, barred, odds, asks = [], command } = spell;
  const [works, ...dangers] = odds ? headlinesOf(odds) : [];
  const chosen = trial.focus.level === level;
  const warnings = [risk, ...dangers.map(({ chance, brief }) => `${percent(chance)}% ${brief}`)].filter(Boolean);
  const remarks = barred ?? [note, !odds && trial.run && "no odds just now"].filter(Boolean).join(" · ");
  return (
    <tbody className="border-t">
      <tr className="*:py-1 *:align-baseline">
        <td className="w-9 text-ink-3 text-xs">{ordinal(level)}</td>
        <th scope="row" className="text-left font-normal">
          <button
            type="button"
            aria-pressed={chosen}
            title={asks.length > 0 ? "Make its choices" : "Give the rules’ values for this spell"}
            onClick={() => trial.setFocus(chosen ? {} : { level })}
            className={clsx(
              "pointer-coarse:min-h-11 text-left font-medium font-serif text-lg aria-pressed:text-lamp",
              barred && "text-ink-3",
              asks.length > 0 && "underline decoration-dotted decoration-edge underline-offset-4",
            )}
          >
            {name}
          </button>{" "}
          {warnings.length > 0 && <span className="block text-hp text-xs">{warnings.join(" · ")}</span>}
          {remarks && <span className="block text-ink-3 text-xs">{remarks}</span>}
        </th>
        <td className="pl-2 text-right text-ink-3 text-xs">
          <PriceTag price={price} caster={caster} joint=" " />
        </td>
        <td className="w-14 text-right font-semibold text-sm">{works ? `${percent(works.chance)}%` : "–"}</td>
        <td className="w-16 text-right">
          <Button aria-label={`Cast ${name}`} disabled={Boolean(barred)} onClick={() => trial.act(command as Draft)}>
            Cast
          </Button>
        </td>
      </tr>
      {chosen && asks.length > 0 && (
        <tr>
          <td />
          <td colSpan={4} className="pb-2">
            <Choices spell={spell} trial={trial} />
          </td>
        </tr>
      )}
    </tbody>
  );
}

/** A spell of each level that the sample caster can reach, with its price and its odds. */
export function SpellTrials({
  spells,
  caster,
  trial,
}: {
  spells: SpellTrial[];
  caster: CasterView;
  trial: Trial;
}): ReactNode {
  if (spells.length === 0)
    return <p className="my-2 text-ink-3 text-sm">{trial.sample.name} reaches no spell level yet.</p>;
  return (
    <table className="mt-2 w-full border-b">
      <thead className="text-ink-3 text-xs">
        <tr className="*:pb-1 *:font-normal">
          <th colSpan={2} className="text-left">
            Spell
          </th>
          <th className="text-right">Price</th>
          <th className="text-right">Works</th>
          <td />
        </tr>
      </thead>
      {spells.map((spell) => (
        <Row key={spell.name} {...{ spell, caster, trial }} />
      ))}
    </table>
  );
}
