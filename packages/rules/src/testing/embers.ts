/** A small system of a table's own: 2 embers a level, and a spell costs its level at the focus. */
export function embers(changes = {}) {
  return {
    version: 1,
    id: "embers",
    name: "Embers",
    summary: "Each spell burns embers, and sleep brings them back.",
    classes: [{ name: "witch", list: "wizard", knows: "book", highestLevel: "up(level / 2)" }],
    options: [{ name: "bonus", label: "Extra embers", default: 0 }],
    tables: [{ name: "price", label: "Price", rowHead: "Spell level", rows: [[1], [2], [3]], nearest: true }],
    pools: [{ name: "embers", label: "Embers", max: "2 * level + bonus" }],
    costs: [{ what: "embers", amount: "price(spell.level)", at: "focus" }],
    triggers: [{ on: "night", steps: [{ do: "reset", what: "embers" }] }],
    deeds: [
      {
        name: "stoke",
        label: "Stoke the fire",
        takes: { amount: "1", unit: "hours" },
        steps: [{ do: "gain", what: "embers", amount: "1" }],
      },
    ],
    conditions: [{ name: "Cold", while: "embers <= embers.max / 2", text: "shivers" }],
    ...changes,
  };
}
