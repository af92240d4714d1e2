import { expect, test } from "vitest";
import { act, formOf, orlaAt, readings, refusalOf, submit } from "../../testing/spell-point-wizard";

function withStaff(fields) {
  const orla = orlaAt({}, fields);
  submit(orla, "give-powerstaff", { Id: "ash" });
  return orla;
}

function attuned(fields) {
  const orla = withStaff(fields);
  submit(orla, "attune");
  orla.pass(1);
  return orla;
}

test("SP12: attuning takes a round, empties mana and blocks renewal for 24 hours", () => {
  const orla = attuned();
  expect(orla.table.told()).toBe("1 minute passes. Orla attunes a powerstaff and spends 20 mana.");
  expect(orla.caster.widgets.dreamless.text).toBe("Gains no mana until day 2, 08:01");
  orla.pass(1319);
  orla.nap(120);
  expect(orla.table.told()).toBe("Orla wakes and gets no renewal so soon after attuning a staff.");
  orla.nap(60, { rem: 1 });
  expect(orla.pools.mana).toBe(10);
});

test("SP12: the DM can lift the block on renewal", () => {
  const orla = attuned();
  orla.adjust({ tallies: { "dreamless-hours": 0 } });
  orla.nap(480);
  expect(orla.pools.mana).toBe(20);
});

test("SP12: an attuning that is broken off does nothing", () => {
  const orla = withStaff();
  submit(orla, "attune");
  orla.send("take", { item: "ash" });
  expect([orla.activity, orla.pools.mana, formOf(orla, "break-staff")]).toEqual(["idle", 20, undefined]);
  expect(refusalOf(orla, "study", { kind: "attune" })).toBe("not-found: Name a powerstaff that Orla carries.");
});

test("SP12: one staff at a time", () => {
  const orla = attuned();
  expect(formOf(orla, "attune")).toBeUndefined();
  expect(orla.refused("study", { kind: "attune", values: { item: "ash" } })).toBe("invalid");
  orla.send("give", { item: { id: "yew", type: "powerstaff" } });
  submit(orla, "attune");
  orla.pass(1);
  orla.send("take", { item: "yew" });
  expect(formOf(orla, "attack-with-staff")).toBeUndefined();
  expect(orla.refused("act", { action: "attack-with-staff", values: { hit: true } })).toBe("not-found");
});

test("SP12: an attack costs 1 hit point, and a hit does an open roll", () => {
  const orla = attuned();
  submit(orla, "attack-with-staff", {}, orla.rolls({ damage: [4, 4, 1, 2] }));
  expect(orla.table.told()).toBe("Orla hits for 7 with the powerstaff and takes 1 damage.");
  act(orla, "attack-with-staff", { hit: false });
  expect([orla.table.told(), orla.hp.now]).toEqual(["Orla misses with the powerstaff and takes 1 damage.", 28]);
  expect(orla.refused("act", { action: "attack-with-staff" })).toBe("invalid");
});

test.each([
  [5, 1],
  [6, 2],
  [11, 3],
  [20, 4],
  [21, 5],
  [40, 5],
])("SP12: at level %i it counts as +%i", (level, plus) => {
  expect(formOf(attuned({ level }), "attack-with-staff").hint).toContain(`a +${plus} weapon`);
});

test("SP12: whoever handles it takes an open roll, even once it is stolen", () => {
  const orla = attuned();
  const thief = orla.table.add({ name: "Pike" });
  orla.send("take", { item: "ash" });
  submit(orla, "handle-staff", { Who: "pike" }, thief.rolls({ damage: [6, 3] }));
  expect(thief.hp.now).toBe(23);
  expect(orla.refused("act", { action: "handle-staff" })).toBe("invalid");
  expect(withStaff().refused("act", { action: "handle-staff", target: "orla" })).toBe("not-found");
});

test("SP12: breaking it needs bend bars at −5% a plus", () => {
  const orla = attuned();
  const ogre = orla.table.add({ name: "Ogre", abilities: { str: 19 } });
  submit(orla, "break-staff", { Who: "ogre" }, ogre.rolls({ "bend-bars": 41 }));
  expect(readings(orla)).toEqual(["Bend bars: 41, against 50 − 10 = 40 or less. The staff holds."]);
  orla.adjust({ visibility: "masked" });
  submit(orla, "break-staff", { Who: "ogre" }, ogre.rolls({ "bend-bars": 40 }));
  expect(readings(orla)).toEqual(["Bend bars: 40. The staff breaks."]);
  expect(orla.table.told()).toContain("takes a critical hit as the powerstaff breaks (its breaker takes two");
  expect([orla.view.items, formOf(orla, "break-staff")]).toEqual([[], undefined]);
});
