import type { LevelBalance } from "@dweomer/events";
import type { ReactNode } from "react";
import { atLevel, type Compared } from "./balance-chart";
import { figure, percent } from "./wording";

const FIGURES: Record<string, (level: LevelBalance) => string> = {
  "Spells that work": ({ released, attempts }) => `${figure(released.mean)} of ${figure(attempts.mean)}`,
  "Days with a failure": ({ chances }) => percent(chances.failure),
  "Days with a mishap": ({ chances }) => percent(chances.mishap),
  "Days that end unconscious": ({ chances }) => percent(chances.unconsciousness),
  "Days that end in death": ({ chances }) => percent(chances.death),
  "A full night gives back": ({ regained }) => (regained ? percent(regained.fullNight) : "–"),
  "Half a night gives back": ({ regained }) => (regained ? percent(regained.brokenNight) : "–"),
};

/** The risks and the nights at one level, with a column for each system. */
export function BalanceFigures({ compared, level }: { compared: Compared[]; level: number }): ReactNode {
  return (
    <table aria-label={`At level ${level}`} className="w-full table-fixed text-sm">
      <thead>
        <tr className="align-bottom text-ink-3 text-xs">
          <th scope="col" className={`pb-1 text-left font-normal ${compared.length > 1 ? "w-2/5" : "w-3/5"}`}>
            At level {level}
          </th>
          {compared.map(({ stroke, balance }) => (
            <th key={stroke} scope="col" className="wrap-anywhere pb-1 pl-2 text-right font-normal">
              {balance.system}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(FIGURES).map(([label, textOf]) => (
          <tr key={label} className="border-t">
            <th scope="row" className="py-1 text-left font-normal text-ink-2">
              {label}
            </th>
            {compared.map(({ stroke, balance }) => {
              const found = atLevel(balance, level);
              return (
                <td key={stroke} className="pl-2 text-right font-semibold">
                  {found ? textOf(found) : "…"}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
