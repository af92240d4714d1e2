import type { DiceMode } from "@dweomer/events";
import type { ReactNode } from "react";
import { useSend, useTable } from "../../client/context";
import { Dialog } from "../../ui/dialog";
import { Segments } from "../../ui/segments";

const MODES: { value: DiceMode; label: string }[] = [
  { value: "server", label: "Dweomer" },
  { value: "physical", label: "Real dice" },
];
const SEAT_MODES: { value: DiceMode | "table"; label: string }[] = [
  { value: "table", label: "As the table" },
  ...MODES,
];
const ROW = "grid items-center gap-x-3 gap-y-1 border-t py-2.5 sm:grid-cols-[1fr_18rem]";

/** Who rolls real dice: the whole table, or one seat. */
export function DiceDialog({ onClose }: { onClose(): void }): ReactNode {
  const { view } = useTable();
  const { send } = useSend();
  return (
    <Dialog open onClose={onClose} title="Who rolls the dice">
      <p className="mb-3 text-ink-2">Whoever rolls real dice is asked for each face in turn, and the log says so.</p>
      <div className={ROW}>
        <h3 className="font-medium font-serif text-lg">The table, and you</h3>
        <Segments
          label="The table's dice"
          choices={MODES}
          chosen={view.options.dice as DiceMode}
          onChoose={(dice) => send({ type: "set-options", options: { dice } })}
        />
      </div>
      {Object.entries(view.seats).map(([seat, { name, dice }]) => (
        <div key={seat} className={ROW}>
          <h3 className="truncate font-medium font-serif text-lg">{name}</h3>
          <Segments
            label={`${name}'s dice`}
            choices={SEAT_MODES}
            chosen={dice ?? "table"}
            onChoose={(chosen) => send({ type: "set-dice", seat, dice: chosen === "table" ? null : chosen })}
          />
        </div>
      ))}
    </Dialog>
  );
}
