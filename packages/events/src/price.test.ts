import { expect, test } from "vitest";
import { priceText } from "./price";

test("says pools first, then hit points and coins, and leaves out what is not taken", () => {
  expect(priceText({ coins: 1, hp: 3, mana: 25, strain: 0 })).toBe("25 mana, 3 hit points and 1 coin");
});

test("has a word for a price of nothing", () => {
  expect(priceText({ mana: 0 })).toBe("nothing");
  expect(priceText({}, "free")).toBe("free");
});
