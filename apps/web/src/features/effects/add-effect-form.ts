import type { Form } from "@dweomer/events";

export function addEffectForm(character: string): Form {
  return {
    id: "add-effect",
    group: "overrule",
    title: "Add an effect",
    submit: "Add",
    command: { type: "add-effect", character },
    fields: [
      { kind: "text", path: ["name"], label: "Effect" },
      {
        kind: "text",
        path: ["duration"],
        label: "Duration",
        hint: "“3 rounds”, “1d6 turns” or “2h 30m” ends by the clock. Other words are shown as written, and not timed.",
        optional: true,
      },
      { kind: "toggle", path: ["stops"], label: "Stops them from acting", optional: true },
    ],
  };
}
