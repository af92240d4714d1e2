import { LIMITS } from "@dweomer/events";
import { expect, test } from "vitest";
import { THE_DM } from "../audience/secrets/seen-moment";
import { TooMuchWork } from "../engine/scene/scene";
import { mage } from "../testing/casters";
import { skirmish } from "../testing/party";
import { refusalsOf } from "../testing/reading";
import { openScene } from "./open-scene";
import { play } from "./play";

test("a command may emit its table's share of the budget, and not one event more", () => {
  const { table } = skirmish();
  const share = Math.floor(LIMITS.workPerCommand / 23);
  function emitting(count) {
    const scene = openScene(table.state);
    for (let made = 0; made < count; made += 1) scene.emit({ type: "session.ended" });
    return scene;
  }
  expect(emitting(share).events).toHaveLength(share);
  expect(() => emitting(share + 1)).toThrow(TooMuchWork);
  expect(play(emitting(share), { type: "say", text: "Hush." }, THE_DM).refusal).toEqual({
    code: "too-large",
    message: "Too much would happen in one command. Pass less time at once, or for fewer characters.",
  });
});

test("a bug is not mistaken for a command over budget", () => {
  const scene = openScene(skirmish().table.state);
  expect(() => play(scene, { type: "roll", notation: "d6" }, THE_DM)).toThrow("Nothing may be rolled here.");
});

test("a character carries only so many items", () => {
  const wren = mage();
  const scroll = (id) => ({ item: { id: `scroll-${id}`, type: "scroll", spell: "Web" } });
  for (let id = 0; id < LIMITS.itemsPerCharacter; id += 1) wren.send("give", scroll(id));
  expect(refusalsOf(wren.table, [wren.draft("give", scroll("more"))])).toBe(
    `too-large: A character carries at most ${LIMITS.itemsPerCharacter} items.`,
  );
});

test("a book holds only so many spells", () => {
  const spells = Array.from({ length: LIMITS.spellsPerCaster }, (_, index) => ({ name: `Charm ${index}`, level: 1 }));
  const wren = mage({ spells });
  expect(refusalsOf(wren.table, [wren.draft("adjust", { addSpells: ["Web"] })])).toBe(
    `too-large: A caster's book holds at most ${LIMITS.spellsPerCaster} spells.`,
  );
});

test("a character has only so many running effects", () => {
  const wren = mage();
  for (let made = 0; made < LIMITS.effectsPerCharacter; made += 1) wren.send("add-effect", { name: "Gloom" });
  expect(refusalsOf(wren.table, [wren.draft("add-effect", { name: "Glee" })])).toBe(
    `too-large: A character has at most ${LIMITS.effectsPerCharacter} running effects.`,
  );
});
