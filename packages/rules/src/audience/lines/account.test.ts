import { expect, test } from "vitest";
import { orlaAt } from "../../testing/spell-point-wizard";

const WATCH = { character: "orla", from: 180, minutes: 30 };

test.each([
  [{}, [3], "Orla has a full night and regains 10 mana."],
  [{ secondSleep: true }, [8, 1], "Orla has a full night and regains 20 mana."],
  [{}, [8], "Orla gains no mana from the sleep and has a full night."],
])("under %j, a camp whose dreams are %j says that no mana came only if none did", (options, rem, told) => {
  const orla = orlaAt(options, { mana: 0 });
  orla.table.send({ type: "camp", characters: ["orla"], watches: [WATCH], rolls: orla.rolls({ rem }) });
  expect(orla.table.told().replace(/^.*?(?=Orla)/, "")).toBe(told);
});

test.each([
  ["00:30", 16.5, "Orla regains 10 witching."],
  ["01:30", 17.5, "Orla now has 0 witching."],
  ["00:30 on the next night", 40.5, "Orla regains 10 witching."],
])("a line that runs to %s tells only what is still true of a pool that filled and lapsed", (_, hours, told) => {
  const orla = orlaAt({ witchingHour: "full" }, { mana: 0 });
  orla.pass(hours * 60);
  expect(orla.table.told().replace(/^.*?(?=Orla)/, "")).toBe(told);
});

test("a group that declares one action is counted, in one sentence", () => {
  const { table } = orlaAt({}, {});
  table.send({ type: "start-combat", characters: ["orla"] });
  table.send({ type: "add-monsters", character: "rat", name: "Rat", hp: 2, count: 3 });
  table.send({ type: "declare", characters: ["rat-1", "rat-2", "rat-3"], action: { name: "Bite" } });
  expect(table.told()).toBe("Three rats declare Bite.");
});
