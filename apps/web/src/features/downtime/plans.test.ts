import { expect, test } from "vitest";
import { titleOf } from "./plans";

const study = (kind, title, fields = []) => ({ title, fields, command: { type: "study", as: "wizard", kind } });
const size = { kind: "choice", choices: [{ value: "small", label: "Small" }] };
const forms = [study("learn", "Learn a spell"), study("make-gem", "Make a gem", [size])];

test.each([
  [{ plan: "bed-rest", days: 2 }, "Bed rest"],
  [{ plan: "study", kind: "learn", spell: "Haste" }, "Learn a spell: Haste"],
  [{ plan: "study", as: "wizard", kind: "make-gem", values: { size: "small" } }, "Make a gem: Small"],
  [{ plan: "study", kind: "copy-scroll" }, "Copy scroll"],
])("%j is titled “%s”", (plan, title) => {
  expect(titleOf(plan, forms)).toBe(title);
});
