import { expect, test } from "vitest";
import { mage } from "../../testing/casters";
import { TestTable } from "../../testing/test-table";
import { advanceChart, can, consequencesOf, is } from "./activity";
import { TRANSITIONS } from "./events";

const ACTIVITIES = ["idle", "activated", "focused", "releasing", "sleeping", "studying", "unconscious", "dead"];
const IN_HAND = { casting: { spell: { name: "Web" }, paid: {} }, night: { sleptSeconds: 0, since: 0 } };

test("C4, C5: stored events make these moves and no others", () => {
  const moves = ACTIVITIES.flatMap((activity) =>
    TRANSITIONS.filter((type) => can({ activity }, type))
      .map((type) => [activity, type, advanceChart({ ...IN_HAND, activity }, { type }, 0).activity])
      .filter(([from, , to]) => from !== to)
      .map((move) => move.join(" ")),
  );
  expect(moves).toEqual([
    "idle cast.activated activated",
    "idle sleep.began sleeping",
    "idle study.began studying",
    "idle character.collapsed unconscious",
    "idle character.died dead",
    "activated cast.focused focused",
    "activated cast.cancelled idle",
    "activated cast.interrupted idle",
    "focused release.begun releasing",
    "focused cast.cancelled idle",
    "focused cast.interrupted idle",
    "releasing release.faltered focused",
    "releasing cast.released idle",
    "releasing cast.failed idle",
    "sleeping sleep.ended idle",
    "studying study.ended idle",
    "unconscious character.recovered idle",
    "unconscious character.died dead",
    "dead character.revived idle",
  ]);
});

test("an illegal move throws, and a payment outside a casting changes nothing", () => {
  const dead = { activity: "dead" };
  expect(() => advanceChart(dead, { type: "sleep.began" }, 0)).toThrow(
    '"sleep.began" cannot befall a character who is dead.',
  );
  expect(advanceChart(dead, { type: "coins.paid", amount: 5 }, 0)).toBe(dead);
});

test("C4: every state says what it is to be hurt, felled and killed", () => {
  const answers = ACTIVITIES.map((activity) => {
    const each = ["hurt", "felled", "killed"].map((type) => consequencesOf({ activity }, { type }).join(" + ") || "-");
    return `${activity}: ${each.join(", ")}`;
  });
  expect(answers).toEqual([
    "idle: -, collapse, die",
    "activated: interrupt, interrupt + collapse, interrupt + die",
    "focused: interrupt, interrupt + collapse, interrupt + die",
    "releasing: -, -, -",
    "sleeping: wake, wake + collapse, wake + die",
    "studying: stopStudy, stopStudy + collapse, stopStudy + die",
    "unconscious: -, collapse, die",
    "dead: -, -, -",
  ]);
});

test("C11: a simultaneous blow spares a casting, and nothing else", () => {
  const blow = { type: "hurt", simultaneous: true };
  expect(["focused", "sleeping"].map((activity) => consequencesOf({ activity }, blow))).toEqual([[], ["wake"]]);
});

test("tags answer what the code asks", () => {
  const tagged = (tag) => ACTIVITIES.filter((activity) => is({ activity }, tag));
  expect(tagged("free")).toEqual(["idle"]);
  expect(tagged("casting")).toEqual(["activated", "focused", "releasing"]);
  expect(tagged("can act")).toEqual(["idle", "activated", "focused", "releasing"]);
  expect(tagged("fallen")).toEqual(["unconscious", "dead"]);
});

const WAYS_INTO = {
  idle: () => {},
  activated: (wren) => wren.send("activate", { spell: "Web" }),
  focused: (wren) => [wren.send("activate", { spell: "Web" }), wren.send("focus")],
  sleeping: (wren) => wren.send("sleep"),
  studying: (wren) => wren.send("study", { kind: "review" }),
};

test.each(Object.keys(WAYS_INTO))("C4: damage leaves one who is %s where the statechart says", (activity) => {
  const after = [1, 30, 40].map((amount) => {
    const wren = mage({}, new TestTable({ deathAt: -10 }));
    WAYS_INTO[activity](wren);
    expect(wren.activity).toBe(activity);
    wren.send("damage", { amount });
    const { casting, sleep, study } = wren.view;
    expect([casting, sleep, study]).toEqual([undefined, undefined, undefined]);
    return wren.activity;
  });
  expect(after).toEqual(["idle", "unconscious", "dead"]);
});
