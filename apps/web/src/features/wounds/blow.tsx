import type { CombatView } from "@dweomer/events";
import { likelyStriker } from "@dweomer/rules/features/order/striker";
import { type ReactNode, useState } from "react";
import { useTable } from "../../client/context";
import { Select, Toggle } from "../../ui/input";
import { stopsOf } from "../combat/order";
import type { Member } from "../members/members";

/** A blow that the DM is about to deal, as the server will judge it (C11). */
export interface Blow {
  combat: CombatView;
  by: string;
  /** By victim, where the DM has overruled the counts. */
  rulings: Record<string, boolean>;
  setBy(by: string): void;
  rule(victim: string, simultaneous: boolean): void;
}

/** Undefined unless a caster's spell is at stake. `roller` is whose dice gave the amount, and so the first guess. */
export function useBlow(victims: string[], roller?: string): Blow | undefined {
  const { view, viewer } = useTable();
  const [chosen, setChosen] = useState<string>();
  const [rulings, setRulings] = useState<Blow["rulings"]>({});
  const { combat } = view;
  if (viewer.role !== "dm" || combat?.stage !== "act" || !victims.some((id) => combat.fighters[id]?.casting))
    return undefined;
  const by = [chosen, roller].find((id) => id && id in combat.fighters) ?? likelyStriker(combat, victims);
  if (by === undefined) return undefined;
  return {
    combat,
    by,
    rulings,
    setBy(id) {
      setChosen(id);
      setRulings({});
    },
    rule: (victim, simultaneous) => setRulings({ ...rulings, [victim]: simultaneous }),
  };
}

export function isSimultaneous({ combat: { fighters }, by, rulings }: Blow, victim: string): boolean {
  const due = fighters[victim]?.count;
  return rulings[victim] ?? (due !== undefined && due === fighters[by]?.count);
}

export function StruckBy({ blow: { combat, by, setBy } }: { blow: Blow }): ReactNode {
  const { characters } = useTable().view;
  const stops = stopsOf(combat, characters).filter(({ standing }) => standing !== "dead");
  // The dead are not offered, though their last blow may still be landing.
  if (!stops.some(({ ids }) => ids.includes(by)))
    stops.push({ ids: [by], name: characters[by]?.name ?? by, count: combat.fighters[by]?.count, hidden: false });
  return (
    <Select label="Struck by" value={by} onChange={({ target }) => setBy(target.value)}>
      {stops.map(({ ids, name, count }) => (
        <option key={ids[0]} value={ids.includes(by) ? by : ids[0]}>
          {count === undefined ? name : `${name}, on ${count}`}
        </option>
      ))}
    </Select>
  );
}

/** What the blow does to one victim's spell. The tick overrules it. */
export function Verdict({ blow, victim, amount }: { blow: Blow; victim: Member; amount: number }): ReactNode {
  const { id, name, casting, hp } = victim;
  const place = blow.combat.fighters[id];
  if (!casting || !place) return null;
  const due = place.count;
  const simultaneous = isSimultaneous(blow, id);
  const kept = amount < hp.now ? "is kept." : `is lost as ${name} falls. Release it first, if it should go off.`;
  return (
    <Toggle
      label="Simultaneous"
      aria-label={`Simultaneous for ${name}`}
      className="col-span-full"
      hint={`${casting.spell}${due === undefined ? "" : `, due on ${due},`} ${simultaneous ? kept : "is lost."}`}
      checked={simultaneous}
      onChange={({ target }) => blow.rule(id, target.checked)}
    />
  );
}
