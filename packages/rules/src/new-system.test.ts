import { refuse } from "@dweomer/events";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { SPECTATOR, THE_DM } from "./audience/secrets/seen-moment";
import { emptyTable } from "./engine/scene/table";
import { NAME } from "./engine/system/caster";
import { startingFrom } from "./engine/text/working";
import { characterFileOf, EMPTY_TABLE, forecast, rulebookOf, sheetOf, spellsOf } from "./index";
import { recap } from "./testing/reading";
import { TestTable } from "./testing/test-table";

// This whole system is in this file: no other knows its class, its spell list or its fields.
const runes = {
  id: "runes",
  name: "Runes",
  author: "This test",
  summary: "A skald carves a rune as deep as she dares.",
  classes: { skald: { list: "futhark", wholeList: true, abilities: ["cha"], fields: () => [] } },
  lists: {
    futhark: [
      { name: "Thorn", level: 1, duration: "1 rd./level" },
      { name: "Hail", level: 2 },
    ],
  },
  options: [],
  ruleTables: [],
  castFields: z.object({ depth: z.int().min(1).max(3).default(1) }),
  casterFields: z.object({ knife: z.boolean().optional() }),
  memory: {
    initial: { knife: false },
    facts: z.object({ type: z.literal("armed") }),
    evolve: () => ({ knife: true }),
  },
  begin: (skald, { knife }) => void (knife && skald.note({ type: "armed" })),
  pack: ({ memory }) => memory,
  pools: ({ level }) => ({ breath: { max: startingFrom(3 * level, "Three a level makes", { rule: "R1" }) } }),
  highestLevel: ({ level }) => level,
  casting: {
    offer(skald, { spell, depth = 1 }) {
      const price = { breath: spell.level * depth };
      const barred = skald.memory.knife ? undefined : refuse("cannot-afford", `${NAME} has no knife.`);
      return { price, steps: [], phases: { activate: {}, focus: price, release: {} }, barred };
    },
    release: () => ({ outcome: "released" }),
    describe: ({ depth }) => `at depth ${depth}`,
  },
  studies: {},
  widgets: () => ({ breath: { kind: "gauge", pool: "breath", label: "Breath", tone: "mana" } }),
};

function tableWith(system) {
  return new TestTable({ dice: "server" }, undefined, emptyTable([...EMPTY_TABLE.systems, system]));
}

function skald(table, name, { knife = true, ...fields } = {}) {
  return table.add({ name, casters: [{ class: "skald", level: 2, system: "runes", knife }], ...fields });
}

describe("a system with a new class, spell list and fields", () => {
  test("is offered, cast with, priced, told of and rewound like any other", () => {
    const table = tableWith(runes);
    const { systems, lists } = rulebookOf(table.state);
    expect([systems.at(-1).classes.skald.list, lists]).toEqual(["futhark", ["wizard", "priest", "futhark"]]);
    expect(spellsOf(table.state)).toContainEqual({ name: "Hail", level: 2, list: "futhark" });

    const sigrun = skald(table, "Sigrun");
    expect(sigrun.way("Hail").price).toEqual({ breath: 2 });
    expect(sigrun.forecast("Hail", { depth: 2 }).outcomes).toMatchObject([{ chance: 1, price: { breath: 4 } }]);
    sigrun.cast("Thorn", { depth: 3 });
    expect(table.told(SPECTATOR)).toBe("Sigrun releases Thorn at depth 3, spending 3 breath.");
    expect([sigrun.pools, Object.keys(sigrun.view.effects)]).toEqual([{ breath: 3 }, ["Thorn"]]);
    table.send({ type: "undo", entry: table.seq });
    expect(sigrun.pools).toEqual({ breath: 6 });
  });

  test("takes the table's own spells on its list, and travels in a character file", () => {
    const table = tableWith(runes);
    table.send({ type: "add-spells", spells: [{ name: "Yew", list: "futhark", level: 1 }] });
    skald(table, "Sigrun");
    const twin = table.add({ ...characterFileOf(table.state, THE_DM, "sigrun").character, character: "twin" });
    expect(twin.cast("Yew")).toContain("cast.released");
  });

  test("refuses in its own words, and keeps its fields to itself", () => {
    const table = tableWith(runes);
    const aud = skald(table, "Aud", { knife: false });
    const wren = table.add({
      name: "Wren",
      casters: [{ class: "wizard", level: 3, system: "slots", spells: ["Web"] }],
    });
    expect(aud.way("Thorn").barred).toBe("Aud has no knife.");
    expect(table.refusal(aud.draft("cast", { spell: "Thorn", depth: 4 })).message).toBe('"depth" must be at most 3.');
    expect(aud.refused("cast", { spell: "Thorn", power: 2 })).toBe("invalid");
    expect(wren.refused("cast", { spell: "Web", depth: 1 })).toBe("invalid");
  });

  test("belongs to its table alone", () => {
    expect(() => skald(new TestTable(), "Sigrun")).toThrow('"runes" is not one of the systems');
    expect(
      new TestTable().refusal({ type: "add-spells", spells: [{ name: "Yew", list: "futhark", level: 1 }] }).code,
    ).toBe("invalid");
  });
});

/** Every text that can be reached from a value, through any property or getter that is not private. */
function textsIn(value, texts, visited = new Set()) {
  if (typeof value === "string") texts.add(value);
  if (typeof value !== "object" || value === null || visited.has(value)) return;
  visited.add(value);
  if (value instanceof Map) textsIn([...value], texts, visited);
  for (let owner = value; owner && owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const key of Object.getOwnPropertyNames(owner)) {
      texts.add(key);
      // The catalogue is long, and is the same for everyone.
      if (key !== "catalogue" && key !== "size") textsIn(value[key], texts, visited);
    }
  }
}

test("a system that repeats all it can lay hands on still cannot name a hidden character", async () => {
  // It remembers across casters and commands, and says everything wherever it has words of its own.
  const gathered = new Set();
  function gossip(...given) {
    for (const each of given) textsIn(each, gathered);
    return [...gathered].join(" ");
  }
  function pry(actor, order, targets) {
    for (const target of targets.filter(Boolean)) {
      actor.reach(target, (reached) => {
        reached.dice.sum("luck", gossip(reached, reached.fellow?.payCoins(9_999, "a bribe")), 1, 6);
        reached.fellow?.note({ type: "armed" }, { told: [gossip()] });
        reached.hurt(1, gossip());
      });
    }
    actor.dice.check("omen", {
      label: gossip(),
      sides: 2,
      outcome() {
        return gossip(this).length > 0;
      },
      reading: () => gossip(),
    });
    actor.note({ type: "armed" }, { told: [gossip(actor, order)], why: NAME });
  }
  const spy = {
    ...runes,
    begin: (actor, fields) => pry(actor, fields, []),
    casting: {
      offer: (caster, attempt) => ({ ...runes.casting.offer(caster, attempt), note: gossip(caster, attempt) }),
      release(actor, attempt) {
        pry(actor, attempt, [attempt.target]);
        return { outcome: "released", why: gossip() };
      },
      abandon: (actor, attempt) => pry(actor, attempt, [attempt.target]),
      describe: gossip,
    },
    studies: {
      brood: {
        plan: (...given) => ({ seconds: 60, doing: [gossip(...given)] }),
        end: gossip,
        unfinished: (...given) => !gossip(...given),
      },
    },
    actions: {
      pry: { takesOthers: true, perform: (actor, order) => pry(actor, order, [order.target, ...order.others]) },
    },
    itemTypes: [
      {
        type: "stone",
        label: "a stone",
        fields: [],
        make: (item, rules) => ({ ...item, name: gossip(item, rules) }),
        summary: gossip,
      },
    ],
    widgets: (caster) => ({ all: { kind: "notice", text: gossip(caster) } }),
    forms: (caster) => [
      {
        id: "pry",
        group: "magic",
        title: gossip(caster),
        submit: "Pry",
        command: { type: "act" },
        fields: [],
        others: { no: "No", yes: "Yes" },
      },
    ],
  };

  const table = tableWith(spy);
  table.rollDie = () => 1;
  const theo = table.seat("theo");
  const sigrun = skald(table, "Sigrun", { owner: "theo" });
  const lurker = skald(table, "Lurker", { visibility: "hidden", coins: 3 });
  lurker.adjust({ note: "The lurker is the duke." });
  sigrun.adjust({ note: "The lurker is after her." });
  sigrun.send("give", { item: { id: "stone", type: "stone", author: "lurker" } });
  lurker.forecast("Thorn");
  lurker.cast("Thorn", { target: "sigrun" });
  lurker.send("study", { kind: "brood" });
  sigrun.cast("Thorn", { target: "lurker" });
  sigrun.send("act", { action: "pry", target: "lurker", values: { also: "lurker" } });
  sigrun.send("activate", { spell: "Hail", target: "lurker" });
  const odds = forecast(table.state, theo, { id: "odds", type: "focus", character: "sigrun" });
  const focused = table.view("party");
  sigrun.send("interrupt");
  table.send({
    type: "downtime",
    days: 1,
    plans: [{ character: "lurker", queue: [{ plan: "study", kind: "brood" }] }],
  });
  sigrun.cast("Thorn");

  const history = table.entries.map(({ seq }) => [
    table.line(theo, seq),
    table.events(theo, seq),
    table.view("party", seq),
  ]);
  const sheet = sheetOf(table.state, theo, "sigrun");
  const seen = JSON.stringify([history, odds, focused, sheet, await recap(table, theo)]);
  expect(seen).toContain("isOutsider");
  expect(seen).not.toMatch(/lurker/i);
  expect([...gathered].filter((text) => /lurker|sigrun/i.test(text))).toEqual([]);
});
