import { listed, type OptionValue } from "@dweomer/events";
import type { Sentences } from "../../engine/scene/feature";
import { optionsAt } from "../../engine/scene/rulebook";
import type { SeenTable } from "../../engine/scene/seen";
import { counted } from "../../engine/text/words";

function labelOf(table: SeenTable, name: string): string {
  return `“${optionsAt(table).find((each) => each.name === name)?.label ?? name}”`;
}

/** “Edition” to “B/X” */
export function optionText(table: SeenTable, name: string, value: OptionValue): string {
  const option = optionsAt(table).find((each) => each.name === name);
  const plain = typeof value === "boolean" ? (value ? "on" : "off") : `${value} ${option?.range?.unit ?? ""}`.trim();
  return `${labelOf(table, name)} to “${option?.choices?.find((choice) => choice.value === value)?.label ?? plain}”`;
}

export const sentences = {
  "options.changed"({ options }, { after }) {
    const all = Object.entries(options);
    const turned = (to: boolean): string[] =>
      all.flatMap(([name, value]) => (value === to ? labelOf(after, name) : []));
    const set = all.flatMap(([name, value]) => (typeof value === "boolean" ? [] : optionText(after, name, value)));
    const changes = Object.entries({ sets: set, "turns on": turned(true), "turns off": turned(false) });
    return `The DM ${listed(changes.flatMap(([verb, what]) => (what.length > 0 ? `${verb} ${what.join(", ")}` : [])))}.`;
  },
  "option.reset": ({ label }) => `The DM resets “${label}”.`,
  "rules.edited": ({ cells, title }) => `The DM ${cells ? "edits" : "resets"} the table “${title}”.`,
  "spell.priced": ({ spell, coins }) => [
    { spell },
    coins > 0 ? ` now needs components worth ${counted(coins, "coin")}.` : " no longer costs coins.",
  ],
} satisfies Sentences;
