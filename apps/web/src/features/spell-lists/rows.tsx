import type { Spell } from "@dweomer/events";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button";
import { levelText } from "../members/casters";

const PAGE = 50;

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

interface RowsProps<Item> {
  label: string;
  items: Item[];
  children(item: Item, place: number): ReactNode;
}

/** Draws a page at a time, so that thousands of rows cost no more than a few. */
export function Rows<Item>({ label, items, children }: RowsProps<Item>): ReactNode {
  const [shown, setShown] = useState(PAGE);
  return (
    <ul aria-label={label} className="divide-y">
      {items.slice(0, shown).map((item, place) => (
        <li key={JSON.stringify(item)} className="wrap-anywhere flex items-center justify-between gap-3 py-1.5">
          {children(item, place)}
        </li>
      ))}
      {items.length > shown && (
        <li className="pt-2">
          <Button onClick={() => setShown(shown * 2)}>Show more of the {items.length.toLocaleString("en")}</Button>
        </li>
      )}
    </ul>
  );
}

export function SpellSummary({ spell }: { spell: Spell }): ReactNode {
  const figures = [
    `${levelText(spell.level)} level, ${spell.list}`,
    ...(spell.schools ?? []),
    ...(spell.spheres ?? []),
    spell.castingTime && `casting time ${spell.castingTime}`,
    spell.duration && `duration ${spell.duration}`,
    ...(["damage", "healing", "save"] as const).map(
      (figure) => spell[figure] && !/^none$/i.test(spell[figure]) && `${figure} ${spell[figure]}`,
    ),
    spell.stops && "stops its targets",
    spell.reversible && "reversible",
  ];
  return (
    <div className="min-w-0">
      <p className="font-serif text-prose">{spell.name}</p>
      <p className="text-ink-3 text-xs">{figures.filter(Boolean).join(" · ")}</p>
    </div>
  );
}

export function Failure({ error }: { error: Error | null }): ReactNode {
  if (!error) return null;
  return (
    <p role="alert" className="wrap-anywhere text-hp">
      {error.message}
    </p>
  );
}
