import { expect, test } from "vitest";
import { correct, previewCorrection } from "../../testing/amending";
import { skirmish } from "../../testing/party";

/** Stores a command as a release with other rules would have: its events are first passed through `asItWas`. */
function playedBefore(table, draft, asItWas) {
  const command = { id: "old", ...draft };
  const { entry } = table.decide(command);
  table.append("dm", { ...entry, events: asItWas(entry.events) }, command);
}

const changing = (type, fields) => (events) =>
  events.map((event) => (event.type === type ? { ...event, ...fields } : event));

test.each([
  ["its price", changing("pool.paid", { amount: 1 }), true],
  ["a number that it does not tell", changing("effect.began", { endsAt: 99_999 }), true],
  ["an effect that it did not start", (events) => events.filter(({ type }) => type !== "effect.began"), true],
  ["only the wording of a reason", changing("pool.paid", { why: "as it was put then" }), undefined],
  ["only a remark", changing("cast.released", { why: "at the cost of the caster's wits" }), undefined],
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

test.each([
  [
    "a remark",
    { type: "cast", character: "wren", spell: "Web" },
    changing("cast.released", { why: "at the cost of the caster's wits" }),
  ],
  [
    "the order of its sentences",
    {
      type: "apply",
      kind: "damage",
      amount: 4,
      targets: [
        { character: "wren", share: "half" },
        { character: "orla", share: "full" },
      ],
    },
    (events) => events.toReversed(),
  ],
])("a line that differs only in %s is kept, and its player is not told of a change", (_, draft, asItWas) => {
  const { table, orla } = skirmish();
  orla.send("damage", { amount: 1 });
  const entry = table.seq;
  playedBefore(table, draft, asItWas);
  const old = table.told();
  expect(previewCorrection(table, entry, { strike: true }).later).toMatchObject([{ fate: "kept" }]);
  correct(table, entry, { strike: true });
  expect(table.told()).not.toBe(old);
  expect(table.line()).toMatchObject({ changedFrom: undefined, altered: undefined });
});

test("a line is not named for a fact that only today's release keeps, such as the day of the last refill", () => {
  const { table, orla } = skirmish();
  table.add({ name: "Ash", casters: [{ class: "wizard", level: 5, system: "mana-check", spells: ["Web"] }] });
  orla.send("damage", { amount: 1 });
  const entry = table.seq;
  const { events } = table.decide({ id: "new", type: "advance", until: "dawn" }).entry;
  const isNew = ({ type, character }) => type === "caster.noted" && character === "ash";
  expect(events.some(isNew)).toBe(true);
  playedBefore(table, { type: "advance", until: "dawn" }, (all) => all.filter((event) => !isNew(event)));
  expect(previewCorrection(table, entry, { strike: true }).later).toMatchObject([{ fate: "kept" }]);
});
