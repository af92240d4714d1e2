import { expect, test } from "vitest";
import { rollsOf, throwOf } from "./faces";

const roll = (purpose, faces, typed = faces) => ({
  ...throwOf({ who: "wren", purpose, sides: 20, faces }),
  typed: typed.map(String),
});
const shock = (text) => ({ key: "wren/shock", sides: 100, typed: [text] });

test("only a list that changes is sent, and rolls of one name share it", () => {
  const throws = [roll("check", [3]), roll("save", [7]), roll("check", [4, 5], [4, 19])];
  expect(rollsOf(throws)).toEqual({ "wren/check": [3, 4, 19] });
});

test.each(["8", "", "21", "0"])("a d20 that showed 8, typed as '%s', corrects nothing", (text) => {
  expect(rollsOf([roll("check", [8], [text])])).toBeUndefined();
});

test("a new die is sent if it is given a face, and otherwise left to the table", () => {
  const check = roll("check", [8], [10]);
  expect(rollsOf([check, shock("")])).toEqual({ "wren/check": [10] });
  expect(rollsOf([check, shock("00")])).toEqual({ "wren/check": [10], "wren/shock": [100] });
});
