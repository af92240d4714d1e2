import type { CombatView, Draft, Side, View } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { Ellipsis, Eye, Flag, ScrollText, Skull, Users, Zap } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useChannels, useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { Menu, MenuItem, MenuSeparator } from "../../ui/menu";
import { toast } from "../../ui/toast";
import { AddMonstersDialog } from "../combat/add-monsters-dialog";
import { EndCombatDialog } from "../combat/end-combat-dialog";
import { nextStop, type Stop, stopsOf, type Unreleased, unreleased } from "../combat/order";
import { EncountersDialog } from "../encounters/encounters-dialog";
import { FightersDialog } from "./fighters-dialog";
import { UnreleasedDialog } from "./unreleased-dialog";

const END_ROUND: Draft = { type: "end-round" };

/** There is no step to take while a spell is being dealt, or a seat is still rolling its initiative. */
function nextStep(combat: CombatView, view: View, dealing: boolean): [label: string, Draft?] {
  const { stage, fighters } = combat;
  if (stage === "declare") return ["Roll initiative", { type: "roll-initiative" }];
  const labelOf = (next?: Stop): string => (next ? `Next: ${next.name}` : "Next");
  if (dealing) return [labelOf(stopsOf(combat, view.characters).find(({ standing }) => standing === "now"))];
  const characters = Object.keys(fighters).filter((id) => fighters[id]?.turn === "now");
  const isRolling = Object.values(fighters).some(({ turn, count }) => turn === "waiting" && count === undefined);
  if (isRolling) return ["Next"];
  if (characters.length === 0) return ["End round", END_ROUND];
  return [labelOf(nextStop(combat, view.characters)), { type: "end-turn", characters }];
}

/** Until the first initiative, the DM can say otherwise about who is surprised. */
function surprisesIn({ round, stage, fighters }: CombatView): [name: string, Side | null][] {
  if (round > 1 || stage === "act") return [];
  const now = Object.values(fighters).find(({ surprised }) => surprised)?.side ?? null;
  const all: [string, Side | null][] = [
    ["The party", "party"],
    ["The enemy", "foes"],
    ["Nobody", null],
  ];
  return all.filter(([, side]) => side !== now);
}

interface RoundControlsProps {
  combat: CombatView;
  /** No row is open, so the next step is the round's own. */
  main: boolean;
  /** A released spell waits to be dealt or skipped, and moving on would lose it. */
  dealing: boolean;
}

/** One button walks the DM through the round, and stays in one place as it does. */
export function RoundControls({ combat, main, dealing }: RoundControlsProps): ReactNode {
  const { connection } = useChannels();
  const { view } = useTable();
  const { send, pending } = useSend();
  const [asking, setAsking] = useState<{ draft: Draft; round: number }>();
  const [dialog, setDialog] = useState<"encounters" | "monsters" | "fighters" | "end">();
  const close = (): void => setDialog(undefined);
  const [label, step] = nextStep(combat, view, dealing);
  const hidden = Object.keys(combat.fighters).filter((id) => view.characters[id]?.visibility === "hidden");

  const passedOver = ({ type }: Draft): Unreleased[] =>
    unreleased(view, type === "end-round" ? ["now", "waiting"] : ["now"]);

  function take(draft: Draft): void {
    if (passedOver(draft).length > 0) setAsking({ draft, round: combat.round });
    else void play(draft);
  }

  async function play(draft: Draft): Promise<void> {
    setAsking(undefined);
    const answer = await send(draft);
    const overtaken = (connection.state.get().view?.combat?.round ?? 0) > combat.round;
    if (overtaken && isRefused(answer) && answer.refusal.code === "stale")
      await toast(`Round ${combat.round} had just been ended on another screen, so nothing more was done.`);
  }

  // The question lapses if the player releases, or another screen ends the round.
  if (asking && (asking.round !== combat.round || passedOver(asking.draft).length === 0)) setAsking(undefined);

  return (
    <>
      <div className="ml-auto flex shrink-0 items-center gap-1.5">
        <Menu
          trigger={
            <Button variant="quiet" aria-label="More for the fight" title="More for the fight" className="-mr-1 px-2!">
              <Ellipsis />
            </Button>
          }
        >
          <MenuItem onSelect={() => setDialog("encounters")}>
            <ScrollText /> Bring in an encounter
          </MenuItem>
          <MenuItem onSelect={() => setDialog("monsters")}>
            <Skull /> Add monsters
          </MenuItem>
          <MenuItem onSelect={() => setDialog("fighters")}>
            <Users /> Join or leave
          </MenuItem>
          {hidden.length > 0 && (
            <MenuItem onSelect={() => send({ type: "reveal", characters: hidden })}>
              <Eye /> Reveal the hidden fighters
            </MenuItem>
          )}
          {surprisesIn(combat).map(([name, side]) => (
            <MenuItem key={name} onSelect={() => send({ type: "surprise", side })}>
              <Zap /> {name} is surprised
            </MenuItem>
          ))}
          <MenuSeparator />
          <MenuItem onSelect={() => setDialog("end")}>
            <Flag /> End the fight
          </MenuItem>
        </Menu>
        {step !== END_ROUND && (
          <Button disabled={dealing} busy={pending} onClick={() => take(END_ROUND)}>
            End round
          </Button>
        )}
        <Button
          variant={main ? "main" : "plain"}
          data-next-step={main || undefined}
          className="w-29 in-columns:w-36"
          disabled={!step}
          busy={pending}
          onClick={() => step && take(step)}
        >
          <span className="truncate">{label}</span>
        </Button>
      </div>
      {asking && (
        <UnreleasedDialog
          spells={passedOver(asking.draft)}
          onHold={() => play(asking.draft)}
          onClose={() => setAsking(undefined)}
        />
      )}
      {dialog === "encounters" && <EncountersDialog onClose={close} />}
      {dialog === "monsters" && <AddMonstersDialog onClose={close} />}
      {dialog === "fighters" && <FightersDialog combat={combat} onClose={close} />}
      {dialog === "end" && <EndCombatDialog combat={combat} onClose={close} />}
    </>
  );
}
