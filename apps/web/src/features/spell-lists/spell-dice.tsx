import type { Spell } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { diceOf, faultInSpellDice, NO_DICE, SPELL_WORDS, saveOf } from "@dweomer/rules/engine/rulebook/spell-dice";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { useSend } from "../../client/context";
import { Button } from "../../ui/button";
import { Select, Toggle } from "../../ui/input";
import { useCatalogue } from "../forms/catalogue";
import { SpellPicker } from "../forms/spell-picker";
import { FormulaInput } from "../formulas/formula-input";
import { Rows, SpellSummary } from "./rows";

const SAVES = { None: "There is no save", Half: "Half damage", Negates: "No damage and no effect" };
const LABELS = { damage: "Damage", healing: "Healing" };
const SAMPLE_LEVELS = [1, 5, 10];

function DiceForm({ spell, onDone }: { spell: Spell; onDone(): void }): ReactNode {
  const { send, pending } = useSend();
  const typed = (text = ""): string => (text === NO_DICE ? "" : text);
  const [texts, setTexts] = useState({ damage: typed(spell.damage), healing: typed(spell.healing) });
  const [save, setSave] = useState(saveOf(spell) === "half" ? "Half" : saveOf(spell) ? "Negates" : "None");
  const [stops, setStops] = useState(Boolean(spell.stops));
  const { name, list, level } = spell;
  const row = {
    name,
    list,
    level,
    damage: texts.damage.trim() || NO_DICE,
    healing: texts.healing.trim() || NO_DICE,
    save,
    stops,
  };
  const samples = SAMPLE_LEVELS.flatMap((at) => (diceOf(row, at) ? `${diceOf(row, at)} at level ${at}` : []));

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!isRefused(await send({ type: "add-spells", spells: [row] }))) onDone();
  }

  return (
    <form aria-label={`Dice of ${name}`} onSubmit={submit} className="flex flex-col gap-3 rounded-lg border p-3">
      <SpellSummary spell={spell} />
      {(["damage", "healing"] as const).map((figure) => (
        <div key={figure} className="flex flex-col gap-1">
          <p aria-hidden="true" className="font-semibold text-ink-2 text-sm">
            {LABELS[figure]}
          </p>
          <FormulaInput
            block
            label={LABELS[figure]}
            placeholder={figure === "damage" ? "Such as min(level, 10)d6" : "Such as 1d8 + level, or all"}
            words={SPELL_WORDS}
            value={texts[figure]}
            fault={faultInSpellDice(figure, row[figure])}
            onChange={(text) => setTexts({ ...texts, [figure]: text })}
          />
        </div>
      ))}
      <p role="status" className="text-ink-2 text-sm empty:hidden">
        {samples.join(" · ")}
      </p>
      <Select label="A target who saves takes" value={save} onChange={({ target }) => setSave(target.value)}>
        {Object.entries(SAVES).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
      <Toggle
        label="It stops its targets from acting"
        checked={stops}
        onChange={({ target }) => setStops(target.checked)}
      />
      <Button type="submit" variant="main" size="touch" busy={pending}>
        Set for this table
      </Button>
    </form>
  );
}

/** C17: the DM sets any spell's dice, its save, and whether it stops its targets. */
export function SpellDice(): ReactNode {
  const { catalogue = [] } = useCatalogue();
  const [editing, setEditing] = useState<Spell[]>([]);
  const withDice = catalogue.filter(({ damage, healing }) =>
    [damage, healing].some((text) => text && text !== NO_DICE),
  );

  function pick(name: string, level = 1): void {
    const listed = catalogue.filter((spell) => spell.name === name);
    setEditing(listed.length > 0 ? listed : [{ name, level, list: "wizard" }]);
  }

  return (
    <div className="flex flex-col gap-3">
      <p className="text-ink-2">Pick any spell to set its dice and its save. A release then offers them.</p>
      <SpellPicker
        label="Spell to set"
        several={false}
        required={false}
        onPick={([one]) => one && pick(one.name, one.level)}
      />
      {editing.map((spell) => (
        <DiceForm
          key={`${spell.list} ${spell.name}`}
          spell={spell}
          onDone={() => setEditing(editing.filter((each) => each !== spell))}
        />
      ))}
      {editing.length === 0 && (
        <Rows label="Spells with dice" items={withDice}>
          {(spell) => (
            <>
              <SpellSummary spell={spell} />
              <Button
                variant="quiet"
                aria-label={`Change the dice of the ${spell.list} spell ${spell.name}`}
                onClick={() => setEditing([spell])}
              >
                Change
              </Button>
            </>
          )}
        </Rows>
      )}
    </div>
  );
}
