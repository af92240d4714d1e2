import { Dices, Pencil } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";

const SpellDiceDialog = lazy(async () => ({ default: (await import("./spell-dice-dialog")).SpellDiceDialog }));

/** Rolls the dice that a character's spell remembers, or asks for them the first time. `character` is an id. */
export function SpellDice({ character, spell }: { character: string; spell: string }): ReactNode {
  const { view, live } = useTable();
  const { send, pending } = useSend();
  const [asking, setAsking] = useState(false);
  const caster = view.characters[character];
  if (!live || !caster || !("hp" in caster)) return null;
  const notation = caster.spellDice[spell];
  const change = `Change the dice for ${spell}`;

  return (
    <span className="inline-flex shrink-0 items-center">
      <Button
        variant={notation ? "plain" : "quiet"}
        aria-label={`Roll ${notation ?? "dice"} for ${spell}`}
        busy={pending}
        onClick={() => (notation ? send({ type: "roll", character, spell, notation }) : setAsking(true))}
      >
        <Dices /> <span className="max-w-24 truncate">{notation ?? "Dice"}</span>
      </Button>
      {notation && (
        <Button variant="quiet" aria-label={change} title={change} onClick={() => setAsking(true)}>
          <Pencil />
        </Button>
      )}
      <Suspense>
        {asking && <SpellDiceDialog {...{ character, spell, notation }} onClose={() => setAsking(false)} />}
      </Suspense>
    </span>
  );
}
