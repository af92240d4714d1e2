import { expect, test } from "vitest";
import { noDice } from "../../engine/dice/stand-in";
import { NAME } from "../../engine/system/caster";
import { mage } from "../../testing/casters";
import { openScene } from "../open-scene";
import { payCoins } from "./coins";

function paying(coins, forced = false) {
  const scene = openScene(mage({ coins }).table.state, { dice: noDice, forced });
  const refused = payCoins(scene, "wren", 10, "for ink");
  return { refusal: refused?.refusal, logged: scene.events[0]?.amount, left: scene.character("wren").coins };
}

test("C13: a character with a purse pays, or is refused", () => {
  expect(paying(10)).toEqual({ logged: 10, left: 0 });
  expect(paying(9)).toEqual({
    refusal: { code: "cannot-afford", message: `That costs 10 coins, and ${NAME} has 9.`, forceable: true },
    left: 9,
  });
});

test("C13: without a purse the price is only logged", () => {
  expect(paying(undefined)).toEqual({ logged: 10 });
});

test("C13, C14: a forced payment takes what there is", () => {
  expect([paying(9, true), paying(0, true)]).toEqual([{ logged: 9, left: 0 }, { left: 0 }]);
});
