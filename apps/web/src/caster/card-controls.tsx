import type { Visibility } from "@dweomer/events";
import { can } from "@dweomer/rules/machine";
import { ChevronRight, Ellipsis, HeartCrack, Moon } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { useSend } from "../table/context";
import { Button, type ButtonProps } from "../ui/button";
import { MenuItem, MenuSeparator } from "../ui/menu";
import type { Subject } from "./queries";
import { SheetMenu } from "./sheet-menu";
import { Wounds } from "./wounds";

const CastDialog = dynamic(async () => (await import("./cast-dialog")).CastDialog, { loading: () => null });

const SHOWINGS: { visibility: Visibility; label: string }[] = [
  { visibility: "open", label: "Show the party everything" },
  { visibility: "masked", label: "Show the party only the name" },
  { visibility: "hidden", label: "Hide from the party" },
];

function Tool({ label, ...rest }: ButtonProps & { label: string }): ReactNode {
  return (
    <Button variant="quiet" aria-label={label} title={label} className="w-8 px-0! pointer-coarse:w-11" {...rest} />
  );
}

/** The DM's quick actions on a character. */
export function CardTools({ subject }: { subject: Subject }): ReactNode {
  const { id, character } = subject;
  const { send } = useSend();
  return (
    <div className="-my-1.5 -mr-2 flex shrink-0">
      {can(character.activity, "sleep") && (
        <Tool label="Sleep" onClick={() => send({ type: "sleep", characters: [id] })}>
          <Moon />
        </Tool>
      )}
      <Wounds
        subject={subject}
        trigger={
          <Tool label="Damage or heal">
            <HeartCrack />
          </Tool>
        }
      />
      <SheetMenu
        character={id}
        trigger={
          <Tool label="More">
            <Ellipsis />
          </Tool>
        }
      >
        {SHOWINGS.filter(({ visibility }) => visibility !== character.visibility).map(({ visibility, label }) => (
          <MenuItem key={visibility} onSelect={() => send({ type: "adjust", character: id, visibility })}>
            {label}
          </MenuItem>
        ))}
        <MenuSeparator />
      </SheetMenu>
    </div>
  );
}

export function CastButton({ subject }: { subject: Subject }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" className="-mr-2 -ml-1 shrink-0 gap-0.5! pr-1! pl-2!" onClick={() => setOpen(true)}>
        Cast <ChevronRight />
      </Button>
      {open && <CastDialog subject={subject} onClose={() => setOpen(false)} />}
    </>
  );
}

/** One step at a time: a hidden character comes into sight, and only then shows its numbers. */
export function RevealButton({ subject: { id, character } }: { subject: Subject }): ReactNode {
  const { send, pending } = useSend();
  const hidden = character.visibility === "hidden";
  return (
    <Button
      busy={pending}
      onClick={() => send({ type: "adjust", character: id, visibility: hidden ? "masked" : "open" })}
    >
      {hidden ? "Reveal" : "Unmask"}
    </Button>
  );
}
