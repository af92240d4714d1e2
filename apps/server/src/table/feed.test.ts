import { applyPatch } from "@dweomer/events";
import { expect, test } from "vitest";
import { SPECTATOR, THE_DM, testGame } from "../testing/table";

const casters = [{ class: "wizard", level: 5, system: "spell-points", spells: ["Web"] }];
const CAST = { type: "cast", character: "orla", spell: "Web" };

async function tableWithOrla(visibility = "open") {
  const game = await testGame();
  const theo = await game.seat("Theo");
  await game.play({ type: "add-character", character: "orla", name: "Orla", hp: 9, casters, visibility });
  /** The view that a connection holds, from all that it has been sent. */
  function held(connection) {
    let view = {};
    for (const [kind, message] of game.ports.sent[connection].map(JSON.parse)) {
      if (kind === "view") view = message;
      if (kind === "books") view = { ...view, books: message };
      if (kind === "update") view = message.view ?? applyPatch(view, message.patch);
    }
    return view;
  }
  const priceAt = (connection) => held(connection).books?.orla?.spells.wizard.Web.ways.cast.price.mana;
  return { ...game, theo, held, priceAt };
}

test("a spell's price goes only to those who watch its caster, and follows every change", async () => {
  const { table, play, ports, theo, priceAt, view } = await tableWithOrla();
  await table.join("looking", theo, undefined, ["orla"]);
  await table.join("away", theo);
  await table.join("dm", THE_DM);
  expect(priceAt("looking")).toBe(2);
  const seq = await play(CAST);
  expect(priceAt("looking")).toBe(4);
  expect([...ports.sent.away, ...ports.sent.dm].join()).not.toContain("ways");

  await table.watch("dm", ["orla"]);
  await table.watch("looking", []);
  expect([priceAt("dm"), priceAt("looking")]).toEqual([4, undefined]);
  await play({ type: "undo", entry: seq });
  await table.join("dm", THE_DM);
  expect([priceAt("dm"), priceAt("looking")]).toEqual([2, undefined]);
  expect((await view(SPECTATOR)).characters.orla.casters.wizard.spells.Web.ways.cast.price).toEqual({ mana: 2 });
});

test("a watched book comes and goes with the party's sight of its character", async () => {
  const { table, play, theo, priceAt, held } = await tableWithOrla("hidden");
  await table.join("player", theo, undefined, ["orla", "nobody"]);
  const prices = [priceAt("player")];
  for (const visibility of ["masked", "open", "masked"]) {
    await play({ type: "adjust", character: "orla", visibility });
    prices.push(priceAt("player"));
  }
  expect(prices).toEqual([undefined, undefined, 2, undefined]);
  expect(held("player").books).toEqual({});
});

test("spectators share one update, whatever they ask to watch", async () => {
  const { table, play, ports } = await tableWithOrla();
  await table.join("asking", SPECTATOR, undefined, ["orla"]);
  await table.join("quiet", SPECTATOR);
  await play(CAST);
  expect(ports.sent.asking.at(-1)).toBe(ports.sent.quiet.at(-1));
});
