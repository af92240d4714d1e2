import { commandSchema, HARMS, isRefused, TWISTS } from "@dweomer/events";
import { beforeAll, describe, expect, test } from "vitest";
import { THE_DM } from "../../audience/secrets/seen-moment";
import { optionsAt } from "../../engine/scene/rulebook";
import { forecast } from "../../index";
import { SYSTEMS } from "../../systems";
import { addCaster, castingsOf, luckOf } from "../../testing/random-play";
import { TestTable } from "../../testing/test-table";

const CASTERS = 8;
const CASTINGS = 8;

/** A caster with the optional rules mostly on, and a scroll that is often too high to read. */
function seat(system, luck) {
  const table = new TestTable({ dice: "server", deathAt: luck.pick([0, -10]) });
  table.rollDie = luck.rollDie;
  const toggles = optionsAt(table.state).filter((each) => each.system === system.id && each.default === false);
  for (const { name } of toggles) table.attempt({ type: "set-options", options: { [name]: !luck.oneIn(4) } });
  const caster = addCaster(table, luck, system, "ash");
  caster.send("give", { item: { id: "gloam", type: "scroll", spell: "Gloam", level: luck.between(1, 7) } });
  return caster;
}

/** Takes a caster to the end of their means, reads a row and its odds, and casts the spell. */
function trial(caster, luck) {
  const { table } = caster;
  const pools = Object.entries(caster.caster.pools).map(([name, { max }]) => [
    name,
    Math.min(max, luck.pick([0, 1, 2, 9, 99])),
  ]);
  const armour = luck.pick([0, 0, 4, 9]);
  caster.adjust({ pools: Object.fromEntries(pools), hp: luck.pick([1, 6, 40]), armour });
  const { way, intent } = luck.pick(castingsOf(caster).filter((each) => !each.way.barred)) ?? {};
  if (!way) return [];
  const draft = { type: "cast", ...intent, push: Boolean(way.risk) };
  const { outcomes } = forecast(table.state, THE_DM, commandSchema.parse({ ...draft, id: "odds" }));
  const { events } = table.send(draft);
  return [{ way, outcomes, events, card: caster.view, line: table.told() }];
}

const trials = [];

describe.each(SYSTEMS)("at the end of their means, casters of $id", (system) => {
  const own = [];
  beforeAll(() => {
    const luck = luckOf(7);
    for (let count = 0; count < CASTERS; count += 1) {
      const caster = seat(system, luck);
      const { seq } = caster.table;
      for (let casting = 0; casting < CASTINGS; casting += 1) {
        own.push(...trial(caster, luck));
        expect(isRefused(caster.table.attempt({ type: "rewind", to: seq }))).toBe(false);
      }
    }
    trials.push(...own);
  });

  test("see on a row all that the odds hold of burns, of death and of chance", () => {
    expect(own.length).toBeGreaterThan(20);
    for (const { way, outcomes } of own) {
      const { risk = "", chancy = false, price } = way;
      const burns = outcomes.filter(({ works, price }) => works || price.hp).map(({ price }) => price.hp ?? 0);
      // A check can be out of reach, so that the spell never works.
      if (burns.length === 0) burns.push(0);
      const [, upTo, least, most = least] = risk.match(/urns (up to )?(\d+)(?:–(\d+))? hit point/) ?? [];
      expect([upTo ? 0 : Number(least ?? 0), Number(most ?? 0)], risk).toEqual([
        Math.min(...burns),
        Math.max(...burns),
      ]);
      expect(risk.includes("can kill"), risk).toBe(outcomes.some(({ fate }) => fate === "dead"));
      if (!chancy) expect(outcomes).toMatchObject([{ chance: 1, works: true }]);
      if (!chancy && !risk) expect(outcomes[0].price).toEqual(price);
    }
  });

  test("meet one of the outcomes that were forecast, and the card and the log say which", () => {
    for (const { outcomes, events, card, line } of own) {
      const { outcome, twist, paid } = card.casting ?? card.lastCast;
      const met = {
        works: outcome === "released" && twist !== "rebounded",
        twist,
        fate: ["dead", "unconscious"].find((fate) => fate === card.activity),
        harm: events.find(({ harm }) => harm)?.harm,
        price: paid,
      };
      expect(outcomes.map(({ chance, text, ...outcome }) => outcome)).toContainEqual(met);
      expect(
        [
          /half strength/,
          /turned on/,
          /now has (Int|Wis)/,
          /feeble-minded/,
          /rolls \d+ on (?!\d*d\d)|a mishap|a surge/,
        ].map((words) => words.test(line)),
        line,
      ).toEqual([
        twist === "halved",
        twist === "rebounded",
        ...["score", "wits", "mishap"].map((harm) => harm === met.harm),
      ]);
    }
  });
});

test("those castings can end in every way, and many end badly", () => {
  const kindsIn = (outcomes) =>
    new Set(outcomes.flatMap(({ twist, harm, fate }) => [twist, harm, fate].filter(Boolean)));
  expect(kindsIn(trials.flatMap(({ outcomes }) => outcomes))).toEqual(
    new Set([...TWISTS, ...HARMS, "dead", "unconscious"]),
  );
  expect(kindsIn(trials.flatMap(({ events }) => events)).size).toBeGreaterThan(2);
  expect(trials.filter(({ card }) => card.activity === "dead").length).toBeGreaterThan(2);
});
