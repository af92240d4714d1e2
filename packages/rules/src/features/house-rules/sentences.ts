import type { OptionValue } from "@dweomer/events";
import type { Sentences } from "../../engine/scene/feature";
import { optionsAt } from "../../engine/scene/rulebook";
import type { SeenTable } from "../../engine/scene/seen";
import { counted } from "../../engine/text/words";

/** “Edition” to “B/X” */
export function optionText(table: SeenTable, name: string, value: OptionValue): string {
  const option = optionsAt(table).find((each) => each.name === name);
  const plain = typeof value === "boolean" ? (value ? "on" : "off") : `${value} ${option?.range?.unit ?? ""}`.trim();
  return `“${option?.label ?? name}” to “${option?.choices?.find((choice) => choice.value === value)?.label ?? plain}”`;
}

export const sentences = {
  "options.changed"({ options }, { after }) {
    const changes = Object.entries(options).map(([name, value]) => optionText(after, name, value));
    return `The DM sets ${changes.join(", ")}.`;
  },
  "option.reset": ({ label }) => `The DM resets “${label}”.`,
  "rules.edited": ({ cells, title }) => `The DM ${cells ? "edits" : "resets"} the table “${title}”.`,
  "spell.priced": ({ spell, coins }) => [
    { spell },
    coins > 0 ? ` now needs components worth ${counted(coins, "coin")}.` : " no longer costs coins.",
  ],
} satisfies Sentences;
