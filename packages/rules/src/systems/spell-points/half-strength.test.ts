import { expect, test } from "vitest";
import { orlaAt } from "../../testing/spell-point-wizard";

test("SP9: a spell at half strength lasts half as long, even when its duration is rolled later", () => {
  const orla = orlaAt({ negativeMana: true }, { spells: ["Friends"], mana: 0 });
  orla.cast("Friends", { push: true }, { effect: 3, backlash: 6 });
  orla.send("time-effect", { effect: "Friends" }, { "effect-duration": 4 });
  // Half of 4 + 10 rounds.
  expect(orla.view.effects.Friends.endsAt - orla.table.view().clock).toBe(7 * 60);
});
