import type { SlotChoice } from "@dweomer/events";
import { MINUTE, spanText } from "@dweomer/events/clock";
import { Plus, X } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { levelText } from "../caster/wording";
import { Input } from "../ui/input";
import type { ControlProps } from "./controls";
import { labelOf, levelOf, manaFor, minutesFor, offersOf } from "./rack";

/** For each level. The rest are found by typing. */
const SHOWN_OFFERS = 5;
const CHIP =
  "flex min-h-8 items-center gap-1.5 rounded-md border px-2 text-left pointer-coarse:min-h-10 hover:text-ink";

/** Slots by level. One tap fills a slot or empties it, and Enter takes the best match for what is typed. */
export function RackControl({ field, answer, onAnswer }: ControlProps<"rack">): ReactNode {
  const [search, setSearch] = useState("");
  const list = (answer ?? []) as SlotChoice[];
  const offers = offersOf(field, list, search);
  const minutes = minutesFor(field, list);
  const mana = manaFor(field, list);
  const strays = chips((level) => !field.slots[(level ?? 0) - 1]);

  function add(choice: SlotChoice): void {
    onAnswer([...list, choice]);
    setSearch("");
  }

  function addBest(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    // One Enter too many must not begin the day's only preparing.
    event.preventDefault();
    if (search && offers[0]) add(offers[0]);
  }

  function chips(belongs: (level?: number) => boolean): ReactNode[] {
    return [...list.entries()]
      .filter(([, choice]) => belongs(levelOf(field, choice)))
      .map(([place, choice]) => (
        <button
          key={place}
          type="button"
          aria-label={`Remove ${labelOf(choice)}`}
          className={`${CHIP} border-edge bg-raised font-serif text-prose`}
          onClick={() => onAnswer(list.filter((_, each) => each !== place))}
        >
          {labelOf(choice)} <X className="size-3.5 shrink-0 text-ink-3" />
        </button>
      ));
  }

  if (field.slots.length === 0 && list.length === 0) return null;
  return (
    <div className="flex flex-col gap-3">
      <Input
        label={field.label}
        hint={search && offers.length === 0 ? "No free slot can hold a spell of that name." : field.hint}
        placeholder="Type a spell, then Enter"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={addBest}
      />
      {field.slots.map((slots, index) => {
        const name = `${levelText(index + 1)} level`;
        const held = chips((level) => level === index + 1);
        const offered = offers.filter((choice) => levelOf(field, choice) === index + 1);
        if (slots === 0 || (search && offered.length === 0)) return null;
        return (
          <fieldset key={name} aria-label={name} className="flex min-w-0 flex-wrap items-center gap-1.5 border-t pt-2">
            <p className="flex basis-full justify-between font-semibold text-ink-2 text-sm">
              {name}{" "}
              <span className="font-normal">
                {held.length} of {slots}
              </span>
            </p>
            {held}
            {offered.slice(0, SHOWN_OFFERS).map((choice) => (
              <button
                key={JSON.stringify(choice)}
                type="button"
                aria-label={`Add ${labelOf(choice)}`}
                className={`${CHIP} border-edge border-dashed text-ink-3 text-sm`}
                onClick={() => add(choice)}
              >
                <Plus className="size-3.5 shrink-0" /> {labelOf(choice)}
              </button>
            ))}
            {offered.length > SHOWN_OFFERS && (
              <span className="text-ink-3 text-xs">Type to find {offered.length - SHOWN_OFFERS} more</span>
            )}
          </fieldset>
        );
      })}
      {strays.length > 0 && <p className="flex flex-wrap items-center gap-1.5 text-sm">No slot for {strays}</p>}
      <p aria-live="polite" className="border-t pt-2 text-ink-2 text-sm empty:hidden">
        {field.time && (minutes > 0 ? `It will take ${spanText(minutes * MINUTE)}. ` : "Nothing new to prepare. ")}
        {field.mana && mana > field.mana.max && (
          <span className="text-hp">
            These blanks would take {mana} mana, and a full pool is {field.mana.max}.
          </span>
        )}
      </p>
    </div>
  );
}
