import { expect, test } from "vitest";
import { previewCorrection } from "../../testing/amending";
import { skirmish } from "../../testing/party";

/** Stores a command as a release with other rules would have: its events are first passed through `asItWas`. */
function playedBefore(table, draft, asItWas) {
  const command = { id: "old", ...draft };
  const { entry } = table.decide(command);
  table.append("dm", { ...entry, events: entry.events.map(asItWas) }, command);
}

test.each([
  ["its words", (event) => (event.type === "pool.paid" ? { ...event, amount: 1 } : event), true],
  ["a number that it does not tell", (event) => (event.endsAt ? { ...event, endsAt: event.endsAt + 60 } : event), true],
  ["only the wording of a reason", (event) => (event.why ? { ...event, why: "as it was put then" } : event), undefined],
])("a preview says whether a later line comes out differently under today's rules: %s", (_, asItWas, ruleChanged) => {
  const { table, wren, orla } = skirmish();
  orla.send("damage", { amount: 1 });
  const entry = table.seq;
  playedBefore(table, { type: "cast", character: "wren", spell: "Web" }, asItWas);
  wren.cast("Web");
  orla.send("damage", { amount: 2 });
  const { later } = previewCorrection(table, entry, { strike: true });
  expect(later.map((action) => action.ruleChanged)).toEqual([ruleChanged, undefined, undefined]);
  expect(later[0].fate).toBe(ruleChanged ? "changed" : "kept");
  expect(previewCorrection(table, entry + 1, { rolls: {} }).ruleChanged).toBe(ruleChanged);
});
