import { expect, test } from "vitest";
import { priceText } from "./price";

test("says pools first, then hit points and coins, and leaves out what is not taken", () => {
  expect(priceText({ coins: 1, hp: 3, mana: 25, strain: 0 })).toBe("25 mana, 3 hit points and 1 coin");
});

test("has a word for a price of nothing", () => {
  expect(priceText({ mana: 0 })).toBe("nothing");
  expect(priceText({}, "free")).toBe("free");
});

test.each([
  ["points", "1 point"],
  ["slots-3", "1 3rd-level slot"],
  ["magic_dice", "1 magic die"],
  ["mercies", "1 mercy"],
  ["ashes", "1 ash"],
  ["charges", "1 charge"],
  ["stress", "1 stress"],
  ["focus", "1 focus"],
  ["chaos", "1 chaos"],
  ["mana", "1 mana"],
])("says one of %s in the singular", (pool, text) => {
  expect(priceText({ [pool]: 1 })).toBe(text);
});
