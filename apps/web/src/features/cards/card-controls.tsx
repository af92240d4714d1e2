import type { CasterClass, Draft, Visibility } from "@dweomer/events";
import { is } from "@dweomer/rules/engine/statechart/activity";
import { ChevronRight, Ellipsis, HeartCrack, Moon } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { useSend } from "../../client/context";
import { Button, type ButtonProps } from "../../ui/button";
import { MenuItem, MenuSeparator } from "../../ui/menu";
import { levelUp } from "../characters/level-up";
import { LazyCharacterDialog } from "../characters/manage-button";
import { useFight } from "../combat/fight";
import { addEffectForm } from "../effects/add-effect-form";
import { castersOf } from "../members/casters";
import type { Subject } from "../members/subject";
import { SheetMenu } from "../sheet/sheet-menu";
import { Wounds } from "../wounds/wounds";
import { SleepButton } from "./sleep-button";

const CastDialog = dynamic(async () => (await import("../casting/cast-dialog")).CastDialog, { loading: () => null });

const LevelUpDialog = dynamic(async () => (await import("../characters/level-up-dialog")).LevelUpDialog, {
  loading: () => null,
});

const SHOWINGS: { visibility: Visibility; label: string }[] = [
  { visibility: "open", label: "Show the party everything" },
  { visibility: "masked", label: "Show the party only the name" },
  { visibility: "hidden", label: "Hide from the party" },
];

function asTool(label: string): ButtonProps {
  return { variant: "quiet", "aria-label": label, title: label, className: "w-8 px-0! pointer-coarse:w-11" };
}

export function Tool({ label, ...rest }: ButtonProps & { label: string }): ReactNode {
  return <Button {...asTool(label)} {...rest} />;
}

/** The menu's items that take one tap. An item that does not apply has no command. */
function useShortcuts(subject: Subject): [label: string, Draft | false | undefined][] {
  const { id, character } = subject;
  const fallen = is(character, "fallen");
  return [
    ["Leave the fight", useFight(id) && { type: "leave-combat", characters: [id] }],
    ["Revive", fallen && { type: "revive", character: id }],
    ...SHOWINGS.map(({ visibility, label }): [string, Draft | false] => [
      label,
      visibility !== character.visibility && { type: "adjust", character: id, visibility },
    ]),
  ];
}

export function SleepTool({ subject }: { subject: Subject }): ReactNode {
  return (
    is(subject.character, "free") && (
      <SleepButton subject={subject} {...asTool("Sleep")}>
        <Moon />
      </SleepButton>
    )
  );
}

/** The DM's quick actions on a character. `children` come first. */
export function CardTools({ subject, children }: { subject: Subject; children: ReactNode }): ReactNode {
  const { id } = subject;
  const { send } = useSend();
  const [managing, setManaging] = useState(false);
  const [rising, setRising] = useState<CasterClass>();
  return (
    <div className="-my-1.5 -mr-2 flex shrink-0">
      {children}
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
        extra={addEffectForm(id)}
        trigger={
          <Tool label="More">
            <Ellipsis />
          </Tool>
        }
      >
        {useShortcuts(subject).map(
          ([label, draft]) =>
            draft && (
              <MenuItem key={label} onSelect={() => send(draft)}>
                {label}
              </MenuItem>
            ),
        )}
        {castersOf(subject.character).map(
          ([as, { level }]) =>
            levelUp(subject, as) && (
              <MenuItem key={as} onSelect={() => setRising(as)}>
                Level up to {as} {level + 1}
              </MenuItem>
            ),
        )}
        <MenuItem onSelect={() => setManaging(true)}>Manage</MenuItem>
        <MenuSeparator />
      </SheetMenu>
      {rising && <LevelUpDialog subject={subject} as={rising} onClose={() => setRising(undefined)} />}
      {managing && <LazyCharacterDialog id={id} onClose={() => setManaging(false)} />}
    </div>
  );
}

export function CastButton({ subject }: { subject: Subject }): ReactNode {
  const [open, setOpen] = useState(false);
  const declaring = useFight(subject.id)?.stage === "declare";
  return (
    <>
      <Button variant="quiet" className="shrink-0 gap-0.5! pr-1! pl-2!" onClick={() => setOpen(true)}>
        {declaring ? "Declare" : "Cast"} <ChevronRight />
      </Button>
      {open && <CastDialog subject={subject} onClose={() => setOpen(false)} />}
    </>
  );
}

/** One step at a time: a hidden character comes into sight, and only then shows its numbers. */
export function useReveal({ id, character }: Subject): { label: string; busy: boolean; onClick(): void } {
  const { send, pending } = useSend();
  const hidden = character.visibility === "hidden";
  return {
    label: hidden ? "Reveal" : "Unmask",
    busy: pending,
    onClick: () => send({ type: "adjust", character: id, visibility: hidden ? "masked" : "open" }),
  };
}

export function RevealButton({ subject }: { subject: Subject }): ReactNode {
  const { label, ...button } = useReveal(subject);
  return <Button {...button}>{label}</Button>;
}
