import type { Book, Draft, Field, View } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { DM } from "@dweomer/events/terms";
import { capitalised } from "@dweomer/events/words";
import { resolveFields, targetsField } from "./spell-fields";

/** Any other number of a command, such as one that a system of magic adds, goes by its own name. */
const LABELS: Record<string, string> = { hp: "Hit points" };
const NUMBERS = ["amount", "hp", "seconds", "days"];
const SIDE_NAMES = { party: "The party", foes: "The enemy" };
const SEEN = { hidden: "Nothing", masked: "Only the name", open: "Everything" };

function choice(path: string[], label: string, value: unknown, names: Record<string, string>): Field[] {
  if (typeof value !== "string") return [];
  // Someone who has since left the table is still what the line says.
  const choices = Object.entries({ [value]: value, ...names }).map(([each, name]) => ({ value: each, label: name }));
  return [{ kind: "choice", path, label, value, choices }];
}

function number(path: string[], label: string, value: unknown): Field[] {
  return typeof value === "number"
    ? [{ kind: "number", path, label, value, min: -LIMITS.amount, max: LIMITS.amount }]
    : [];
}

function spellsOf(book: Book | undefined): Record<string, string> {
  const names = Object.values(book?.spells ?? {})
    .flatMap(Object.keys)
    .sort();
  return Object.fromEntries(names.map((name) => [name, name]));
}

/** The parts of a command that the DM can change: who, which spell, on whom, how much and for how long. */
export function fieldsOf(command: Draft, by: string, view: View, book: Book | undefined): Field[] {
  const parts: Record<string, unknown> = command;
  const people = Object.fromEntries(Object.entries(view.characters).map(([id, { name }]) => [id, name]));
  if (command.type === "resolve-spell") return resolveFields(command, people);
  if (command.type === "roll-saves") return [targetsField(command.targets, people)];
  if (command.type === "roll-spell") return number(["total"], "Total", command.total);
  const casts = command.type === "cast" || command.type === "activate";
  const fields = [
    ...(casts ? Object.keys(parts) : NUMBERS).flatMap((name) =>
      number([name], LABELS[name] ?? capitalised(name), parts[name]),
    ),
    ...choice(["spell"], "Spell", parts.spell, spellsOf(book)),
    ...choice(
      ["character"],
      casts ? "Caster" : "Character",
      command.type !== "add-character" && parts.character,
      people,
    ),
    ...choice(["target"], "Target", parts.target, people),
  ];
  if (command.type === "apply") {
    for (const [index, { character }] of command.targets.entries()) {
      fields.push(...choice(["targets", String(index), "character"], `Target ${index + 1}`, character, people));
    }
  }
  if (command.type === "start-encounter") {
    for (const [index, { name, count = 1 }] of command.foes.entries())
      fields.push(...number(["foes", String(index), "count"], `How many: ${name}`, count));
  }
  if (command.type === "declare") fields.push(...number(["action", "speed"], "Speed", command.action?.speed));
  if (command.type === "start-encounter" || command.type === "start-combat")
    fields.push(...choice(["surprised"], "Surprised", command.surprised, SIDE_NAMES));
  if (command.type === "adjust") {
    for (const [pool, now] of Object.entries(command.pools ?? {}))
      fields.push(...number(["pools", pool], capitalised(pool), now));
  }
  // These two can be left to end by themselves, and then have no length to show.
  if (command.type === "downtime" && !command.days) {
    fields.push({ kind: "number", path: ["days"], label: "Days", min: 1, max: 365, optional: true });
  }
  if (command.type === "camp" && !command.minutes) {
    fields.push({ kind: "minutes", path: ["minutes"], label: "Time", optional: true });
  }
  if (typeof parts.minutes === "number")
    fields.push({ kind: "minutes", path: ["minutes"], label: "Time", value: parts.minutes });
  if (command.type === "camp") {
    fields.push({ kind: "toggle", path: ["restful"], label: "A restful night", value: command.restful ?? true });
  }
  if (command.type === "roll") {
    fields.push({ kind: "text", path: ["notation"], label: "Dice", value: command.notation });
    fields.push({ kind: "toggle", path: ["secret"], label: "Keep it from the party", value: Boolean(command.secret) });
  }
  const isTheDms =
    command.type === "add-monsters" ||
    (command.type === "add-character" && !command.owner && !command.claimable && by === DM);
  const seen = parts.visibility ?? (isTheDms ? "masked" : undefined);
  fields.push(...choice(["visibility"], "The party sees", seen, SEEN));
  if (casts && !command.target) fields.push(targetsField(command.targets, people));
  if (casts)
    fields.push({ kind: "toggle", path: ["push"], label: "Push past what is safe", value: Boolean(command.push) });
  return fields;
}
