import type { Abilities } from "@dweomer/events";
import { ABILITY_NAMES } from "@dweomer/events/terms";
import { capitalised } from "@dweomer/events/words";
import { useIsFetching } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Select } from "../../ui/input";
import { useRulebook } from "../house-rules/rulebook";
import { BalancePane } from "./balance-pane";

const SCORES = Array.from({ length: 23 }, (_, index) => index + 3);
/** No score then caps a spell level under standard slots, so the chart shows the systems and not the cap. */
const FIRST_SCORES: Abilities = { str: 12, dex: 12, con: 12, int: 18, wis: 18, cha: 12 };

/** The chart on a system's page of rules. It is played only once the reader has scrolled down to it. */
export function SystemBalance({ system }: { system: string }): ReactNode {
  const classes = useRulebook().data?.systems.find(({ id }) => id === system)?.classes ?? {};
  const [chosen, setChosen] = useState<string>();
  const [abilities, setAbilities] = useState(FIRST_SCORES);
  const [reached, setReached] = useState(false);
  // Until the page above has come, the chart is in view only for want of it.
  const isLoading = useIsFetching() > 0;
  const as = chosen ?? Object.keys(classes)[0];
  if (!as) return null;

  function watch(element: HTMLElement | null): () => void {
    const observer = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && setReached(true));
    if (element) observer.observe(element);
    return () => observer.disconnect();
  }

  return (
    <section
      aria-label="Balance"
      ref={isLoading || reached ? undefined : watch}
      className="mt-6 min-h-96 border-t pt-5"
    >
      {reached && (
        <BalancePane system={system} as={as} abilities={abilities}>
          <div className="flex flex-wrap gap-3 *:min-w-24 *:flex-1">
            <Select label="Class" value={as} onChange={({ target }) => setChosen(target.value)}>
              {Object.keys(classes).map((name) => (
                <option key={name} value={name}>
                  {capitalised(name)}
                </option>
              ))}
            </Select>
            {classes[as]?.abilities.map((ability) => (
              <Select
                key={ability}
                label={ABILITY_NAMES[ability]}
                value={abilities[ability]}
                onChange={({ target }) => setAbilities({ ...abilities, [ability]: Number(target.value) })}
              >
                {SCORES.map((score) => (
                  <option key={score}>{score}</option>
                ))}
              </Select>
            ))}
          </div>
        </BalancePane>
      )}
    </section>
  );
}
