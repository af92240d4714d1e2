import { isRefused } from "@dweomer/events/refusal";
import { type ReactNode, useState } from "react";
import { useSend } from "../../client/context";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Toggle } from "../../ui/input";
import { toast } from "../../ui/toast";
import { commandFor, type Difference } from "./rules-file";

interface LoadDialogProps {
  differences: Difference[];
  onLoaded(loaded: Difference[]): void;
  onClose(): void;
}

/** The edition changes the spells and the dice, and not just a rule, so it is taken only if the DM ticks it. */
function isEdition({ part, name }: Difference): boolean {
  return part === "options" && name === "edition";
}

/** What a file of house rules would change, for the DM to choose from. */
export function LoadDialog({ differences, onLoaded, onClose }: LoadDialogProps): ReactNode {
  const { send, pending } = useSend();
  const [chosen, setChosen] = useState(differences.filter((each) => !isEdition(each)));

  async function load(): Promise<void> {
    if (isRefused(await send(commandFor(chosen)))) return;
    void toast("Those house rules are now in force. Undo in the log takes them back.");
    onLoaded(chosen);
    onClose();
  }

  const footer = (
    <Button variant="main" size="touch" disabled={chosen.length === 0} busy={pending} onClick={load}>
      Make these changes
    </Button>
  );
  return (
    <Dialog open onClose={onClose} title="Load house rules" footer={footer}>
      <p className="mb-3 text-ink-2 text-sm">The file differs from this table in these rules. Tick those to take.</p>
      {differences.map((difference) => (
        <Toggle
          key={`${difference.part}.${difference.name}`}
          name={`${difference.part}.${difference.name}`}
          label={difference.label}
          hint={difference.hint}
          className="wrap-anywhere mb-2"
          checked={chosen.includes(difference)}
          onChange={({ target }) =>
            setChosen(differences.filter((each) => (each === difference ? target.checked : chosen.includes(each))))
          }
        />
      ))}
    </Dialog>
  );
}
