import { expect, test } from "vitest";
import { skirmish } from "../testing/party";

test.each(["blank", "ritual"])(
  "a caster without slots cannot cast by %s, which the log would go on to claim",
  (way) => {
    const { table, wren } = skirmish();
    const refusal = table.refusal(wren.draft("cast", { spell: "Web", [way]: true }));
    expect(refusal).toEqual({ code: "invalid", message: "Wren's magic has no blanks and no rituals." });
  },
);
