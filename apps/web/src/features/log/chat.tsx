import { LIMITS } from "@dweomer/events/limits";
import { isRefused } from "@dweomer/events/refusal";
import { DM } from "@dweomer/events/terms";
import { isFaulty } from "@dweomer/rules/engine/formula/fault";
import { clsx } from "clsx";
import { CornerDownLeft, Lock, MessageCircle } from "lucide-react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { authorOf, nameOf } from "../../client/authors";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { Menu, MenuItem } from "../../ui/menu";
import { readRollLine } from "../tray/roll-line";
import { SuggestedDice } from "../tray/suggested-dice";
import { TrayButton } from "../tray/tray-button";

export function Chat(): ReactNode {
  const { view, viewer } = useTable();
  const { send, pending } = useSend();
  const [text, setText] = useState("");
  const [to, setTo] = useState<string>();
  const others = [DM, ...Object.keys(view.seats)].filter((author) => author !== authorOf(viewer));
  const prompt = to ? `Whisper to ${nameOf(to, view.seats)}` : "Say something to the table";
  const roll = readRollLine(text);
  const openly = to ? "The whole table sees a roll. " : "";

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!text.trim() || isFaulty(roll)) return;
    if (isRefused(await send(roll ? { type: "roll", ...roll } : { type: "say", text, to }))) return;
    // Whatever was typed while it travelled is the start of the next message.
    setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
  }

  const audience = (
    <Button variant="quiet" aria-label="Choose who hears" title="Choose who hears">
      {to ? <Lock /> : <MessageCircle />}
      {to && <span className="max-w-20 truncate">{nameOf(to, view.seats)}</span>}
    </Button>
  );
  const form = (
    <form
      onSubmit={submit}
      className={clsx(
        "flex min-w-0 items-center rounded-md border p-0.5 has-[input:focus]:border-lamp",
        to ? "border-unseen border-dashed" : "border-edge",
      )}
    >
      <Menu trigger={audience}>
        <MenuItem onSelect={() => setTo(undefined)}>
          <MessageCircle /> The whole table
        </MenuItem>
        {others.map((author) => (
          <MenuItem key={author} onSelect={() => setTo(author)}>
            <Lock /> Whisper to {nameOf(author, view.seats)}
          </MenuItem>
        ))}
      </Menu>
      <input
        aria-label={prompt}
        placeholder={prompt}
        autoComplete="off"
        enterKeyHint="send"
        maxLength={LIMITS.chatLength}
        value={text}
        onChange={(event) => setText(event.target.value)}
        className="w-0 flex-1 self-stretch text-ellipsis px-1 outline-none"
      />
      <Button type="submit" variant="quiet" aria-label="Send" busy={pending}>
        <CornerDownLeft />
      </Button>
    </form>
  );
  return (
    <div className="mx-3 mt-1 mb-3 grid grid-cols-[1fr_auto] gap-x-2 lg:mx-5 lg:mb-5">
      <p
        aria-live="polite"
        className={clsx("wrap-anywhere col-span-2 text-xs not-empty:pb-1", isFaulty(roll) ? "text-hp" : "text-ink-3")}
      >
        {roll &&
          (isFaulty(roll)
            ? roll.fault.message
            : `${openly}Rolls ${roll.notation}${roll.label ? ` for ${roll.label}` : ""}.`)}
        {isFaulty(roll) && <SuggestedDice text={text} fault={roll.fault} onChange={setText} className="ml-2" />}
      </p>
      {form}
      <TrayButton />
    </div>
  );
}
