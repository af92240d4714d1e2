import type { NamedSpell, SlotChoice, SpellChoice } from "@dweomer/events";
import { clsx } from "clsx";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { levelText } from "../members/casters";
import type { Answer } from "./answers";
import type { ControlProps } from "./controls";
import { distinct } from "./spell-names";
import { SpellPicker } from "./spell-picker";

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

function asChoices({ name, level, catalogued }: NamedSpell): SpellChoice[] {
  if (catalogued) return [name];
  return level === undefined ? [] : [{ name, level }];
}

function asNamed(choice: Answer | SlotChoice): NamedSpell[] {
  if (typeof choice === "string") return [{ name: choice, catalogued: true }];
  return choice && typeof choice === "object" && "level" in choice ? [{ ...choice, catalogued: false }] : [];
}

function Chip(props: { spell: NamedSpell; onLevel(level: number): void; onRemove(): void }): ReactNode {
  const { name, level, catalogued } = props.spell;
  return (
    <li
      className={clsx(
        "flex max-w-full items-center gap-2 rounded-md border bg-raised pl-2.5",
        !catalogued && "border-edge border-dashed",
      )}
    >
      <span className="wrap-anywhere min-w-0 font-serif text-prose">{name}</span>
      {catalogued ? (
        <span className="text-ink-3 text-xs">{level !== undefined && levelText(level)}</span>
      ) : (
        <select
          required
          aria-label={`Level of ${name}`}
          className="rounded-sm border border-edge bg-well px-1 invalid:border-hp"
          value={level ?? ""}
          onChange={({ target }) => props.onLevel(Number(target.value))}
        >
          <option value="" disabled>
            Level?
          </option>
          {LEVELS.map((each) => (
            <option key={each} value={each}>
              {levelText(each)}
            </option>
          ))}
        </select>
      )}
      <button
        type="button"
        aria-label={`Remove ${name}`}
        className="-ml-2 grid size-8 shrink-0 place-items-center rounded-md text-ink-3 hover:text-ink pointer-coarse:size-10"
        onClick={props.onRemove}
      >
        <X className="size-3.5" />
      </button>
    </li>
  );
}

/** One spell or a list of them, from the catalogue or made up on the spot. */
export function SpellControl({ field, answer, onAnswer }: ControlProps<"spell" | "spells">): ReactNode {
  const several = field.kind === "spells";
  const [spells, setSpells] = useState(() => [answer].flat().flatMap(asNamed));
  const madeUp = spells.some(({ catalogued }) => !catalogued);

  function hold(next: NamedSpell[]): void {
    const choices = next.flatMap(asChoices);
    setSpells(next);
    onAnswer(several && (choices.length > 0 || !field.optional) ? choices : choices[0]);
  }

  return (
    <div className="flex flex-col gap-1">
      <span aria-hidden="true" className="font-semibold text-ink-2 text-sm">
        {field.label}
      </span>
      <SpellPicker
        label={field.label}
        list={field.list}
        several={several}
        required={!several && !field.optional && spells.length === 0}
        onPick={(picked) => hold(several ? distinct([...spells, ...picked]) : picked)}
      />
      <ul aria-label="Chosen" className="mt-1 flex flex-wrap gap-1.5 empty:hidden">
        {spells.map((spell) => (
          <Chip
            key={spell.name}
            spell={spell}
            onLevel={(level) => hold(spells.map((each) => (each === spell ? { ...spell, level } : each)))}
            onRemove={() => hold(spells.filter((each) => each !== spell))}
          />
        ))}
      </ul>
      <p className="text-ink-3 text-xs empty:hidden">
        {madeUp ? "A spell with a dashed edge is not in the catalogue. Give its level, or remove it." : field.hint}
      </p>
    </div>
  );
}
