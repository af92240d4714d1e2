import { clsx } from "clsx";
import { Lock, Skull } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { useTable } from "../../client/context";
import { numberOf } from "../combat/order";
import { toggleSelected, useSelected } from "../members/selection";
import { Bar } from "../meters/meter";
import { hitPointFigures } from "../pools/pools";
import { hindranceOf } from "./hindrance";
import { type Fighter, isAlive, isStrungOut, type Row, soleSubject } from "./row";

/** `up` marks one who acts now, in a group that does not act together. */
function Cell({ fighter, up, runsIt }: { fighter: Fighter; up: boolean; runsIt: boolean }): ReactNode {
  const { id, character } = fighter;
  const { name } = character;
  const alive = isAlive(fighter);
  const selected = useSelected().includes(id) && alive;
  const hp = "hp" in character && alive ? character.hp : undefined;
  const hindrance = hindranceOf(fighter, useTable().view);
  const words = [name, hp && `${hp.now} of ${hp.max} hit points`, hindrance?.toLowerCase()].filter(Boolean).join(", ");
  // Surprise befalls a whole side, and the row says so once.
  const barred = hindrance && (fighter.stopped || !fighter.surprised);
  const look = clsx(
    "flex h-6 w-full items-stretch overflow-hidden rounded-sm border text-xs leading-none",
    selected ? "border-ink" : alive && (barred ? "border-hp" : "border-edge"),
    runsIt && "pointer-coarse:h-11 pointer-coarse:text-base",
  );
  const Mark = alive ? barred && Lock : Skull;
  const face = (
    <>
      <span
        className={clsx(
          "grid min-w-2/5 place-items-center",
          selected ? "bg-ink font-semibold text-ground" : up ? "bg-lamp font-semibold text-on-lamp" : "text-ink-3",
          !hp && !Mark && "grow",
        )}
      >
        {numberOf(name)}
      </span>{" "}
      <span
        className={clsx(
          "flex grow items-center justify-center font-semibold text-[1.1em] empty:hidden",
          alive ? "bg-well text-hp" : "text-ink-3",
        )}
      >
        {hp ? hp.now : Mark && <Mark className="size-3.5" />}
      </span>
    </>
  );

  /** With a mouse, the next thing is to type the damage. */
  function choose({ currentTarget, nativeEvent }: MouseEvent<HTMLButtonElement>): void {
    toggleSelected([id]);
    if (nativeEvent instanceof PointerEvent && nativeEvent.pointerType === "mouse")
      currentTarget.closest("article")?.querySelector("input")?.focus();
  }

  return (
    <li title={words} className="relative">
      {runsIt && alive ? (
        <button type="button" aria-label={words} aria-pressed={selected} className={look} onClick={choose}>
          {face}
        </button>
      ) : (
        <span role="img" aria-label={words} className={look}>
          {face}
        </span>
      )}
      {hp && Mark && (
        <Mark
          aria-hidden="true"
          className="pointer-events-none absolute -top-1 -left-1 size-3 rounded-sm bg-hp p-px text-ground"
        />
      )}
    </li>
  );
}

/** One fighter's bar, or a numbered cell for each of a group. A masked fighter has neither. */
export function Health({ row, runsIt }: { row: Row; runsIt: boolean }): ReactNode {
  if (row.fighters.length > 1) {
    return (
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(2.625rem,1fr))] gap-0.75 py-0.5">
        {row.fighters.map((fighter) => (
          <Cell key={fighter.id} {...{ fighter, runsIt }} up={fighter.turn === "now" && isStrungOut(row)} />
        ))}
      </ul>
    );
  }
  const subject = soleSubject(row);
  if (!subject) return null;
  const { now, max } = hitPointFigures(subject);
  return (
    <div className="flex flex-col-reverse text-hp in-columns:grid in-columns:grid-cols-[1fr_minmax(4rem,auto)] in-columns:items-center in-columns:gap-1">
      <Bar label="Hit points" {...subject.character.hp} />
      <p className="whitespace-nowrap text-right text-ink-3 text-xs">
        <span className="font-semibold text-ink text-lg">{now}</span> / {max}
      </p>
    </div>
  );
}
