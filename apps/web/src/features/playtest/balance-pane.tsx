import type { Abilities, Balance, CasterClass, SystemFile, SystemSummary } from "@dweomer/events";
import { classLike } from "@dweomer/events/class-like";
import { History } from "lucide-react";
import { lazy, type ReactNode, Suspense, useId, useState } from "react";
import { Button } from "../../ui/button";
import { Select } from "../../ui/input";
import { useRulebook } from "../house-rules/rulebook";
import { BalanceChart, type Compared, LEVELS } from "./balance-chart";
import { BalanceFigures } from "./balance-figures";
import { balanceCsv } from "./csv";
import { CsvButton } from "./csv-button";
import { Progress } from "./progress";
import { usePlaytest, useStopped } from "./use-playtest";
import { balanceSentence } from "./wording";

const WhatIfDialog = lazy(async () => ({ default: (await import("./what-if-dialog")).WhatIfDialog }));

const RUNS = 200;
const STROKES = ["first", "second", "third"] as const;
const FIRST_LEVEL_SHOWN = 5;

interface BalancePaneProps {
  /** A system's id, or a draft that has passed the checker. */
  system: string | SystemFile;
  as?: CasterClass;
  abilities?: Partial<Abilities>;
  /** What a new caster of this system is asked for, such as a skill. */
  tallies?: Record<string, number>;
  /** Puts the cursor on a sample caster's level. */
  marked?: { level: number; name: string };
  /** Controls for the class and the scores, shown under the heading. */
  children?: ReactNode;
}

function classesOf(system: string | SystemFile, systems: SystemSummary[]): Record<CasterClass, { list: string }> {
  if (typeof system === "string") return systems.find(({ id }) => id === system)?.classes ?? {};
  return Object.fromEntries(system.classes.map((each) => [each.name, each]));
}

function hasEveryLevel({ levels }: Balance): boolean {
  return levels.length === LEVELS.length;
}

/** A system's strength by level, against standard slots and up to two other systems. It follows its props. */
export function BalancePane({ system, as, abilities, tallies, marked, children }: BalancePaneProps): ReactNode {
  const heading = useId();
  const systems = useRulebook().data?.systems ?? [];
  const [[second = "", third = ""], setOthers] = useState<string[]>([]);
  const [cursor, setCursor] = useState<{ level: number; marked?: number }>();
  const [imagining, setImagining] = useState(false);
  const level =
    (cursor?.marked === marked?.level ? cursor?.level : undefined) ??
    Math.min(marked?.level ?? FIRST_LEVEL_SHOWN, LEVELS.length);

  const classes = classesOf(system, systems);
  const own = classLike(classes, as ?? "", undefined);
  function questionOf(tested: string | SystemFile | undefined): object | undefined {
    if (!tested || !own) return undefined;
    const like = classLike(classesOf(tested, systems), own, classes[own]?.list);
    return {
      system: tested,
      class: like,
      abilities,
      ...(tested === system && { tallies }),
      levels: LEVELS,
      runs: RUNS,
    };
  }
  const questions = [system, second, third].map(questionOf);
  const [stopped, setStopped] = useStopped(questions);
  const playtests = [
    usePlaytest<Balance>("balance", questions[0], stopped, hasEveryLevel),
    usePlaytest<Balance>("balance", questions[1], stopped, hasEveryLevel),
    usePlaytest<Balance>("balance", questions[2], stopped, hasEveryLevel),
  ];
  const asked = playtests.filter((_, index) => index === 0 || questions[index]);
  const compared = STROKES.flatMap((stroke, index): Compared[] => {
    const balance = playtests[index]?.result;
    return balance ? [{ stroke, balance }] : [];
  });
  const outdated = asked.some((each) => each.outdated);
  const first = playtests[0]?.result;
  const whole = first && hasEveryLevel(first) ? first : undefined;
  const canSave = whole && !outdated && !asked.some(({ running }) => running);

  const choose = (label: string, chosen: string | undefined, others: (id: string) => string[]): ReactNode => (
    <Select label={label} className="flex-1" value={chosen} onChange={({ target }) => setOthers(others(target.value))}>
      <option value="">Nothing</option>
      {systems.map(({ id, name }) => (
        <option key={id} value={id} disabled={id === system || (id !== chosen && [second, third].includes(id))}>
          {name}
        </option>
      ))}
    </Select>
  );
  return (
    <section aria-labelledby={heading} className="flex flex-col gap-3">
      <h3 id={heading} className="font-medium font-serif text-lg">
        Spell levels cast in a day
      </h3>
      {children}
      <div>
        <BalanceChart
          compared={compared}
          level={level}
          onLevel={(to) => setCursor({ level: to, marked: marked?.level })}
          aside={marked?.level === level ? `like ${marked.name}` : undefined}
          faded={outdated}
        />
        <Progress playtests={asked} stopped={stopped} onStop={setStopped}>
          Played {RUNS} days at each level.
        </Progress>
      </div>
      <p className="wrap-anywhere min-h-[2lh] font-serif text-prose">{whole && balanceSentence(whole)}</p>
      {compared.length > 0 && <BalanceFigures compared={compared} level={level} />}
      <div className="flex gap-3">
        {choose("Compare with", second, (id) => (id ? [id, third] : [third]))}
        {second && choose("And with", third, (id) => [second, id])}
      </div>
      <p className="text-ink-3 text-xs">
        A rested caster knows three spells of each level, and casts the highest in the usual way until none is left or
        they have tried 30. Risks that come only from a push or a bolder choice are not counted. The band leaves out the
        best and the worst tenth of the days. What a night gives back is a share of what the day used up.
      </p>
      <div className="flex flex-wrap gap-2 *:grow">
        <CsvButton
          name="balance.csv"
          csv={canSave ? () => balanceCsv(compared.map(({ balance }) => balance)) : undefined}
        />
        {typeof system !== "string" && (
          <Button onClick={() => setImagining(true)}>
            <History /> What if we had played this?
          </Button>
        )}
      </div>
      <Suspense>
        {imagining && typeof system !== "string" && <WhatIfDialog draft={system} onClose={() => setImagining(false)} />}
      </Suspense>
    </section>
  );
}
