import { expect, test } from "vitest";
import { SPECTATOR } from "../../audience/secrets/seen-moment";
import { correct } from "../../testing/amending";
import { fight, order } from "../../testing/party";

/** Dweomer rolls a 6 for everyone but Theo, who plays Wren with real dice. */
function mixed(initiative = "character") {
  const party = fight({ dice: "server", initiative });
  party.table.rollDie = () => 6;
  party.table.send({ type: "set-dice", seat: "theo", dice: "physical" });
  return party;
}

function shaken() {
  const party = mixed();
  party.wren.adjust({ pools: { mana: 11 } });
  party.wren.cast("Fireball", { push: true }, { "int-check": 1 });
  return { ...party, ended: party.table.send({ type: "end-round" }) };
}

const ROLL = { type: "roll-awaited", characters: ["wren"] };
const purposes = ({ rolls }) => rolls.map(({ who, purpose }) => `${who}/${purpose}`);

test("C11: a seat with real dice is asked for its initiative, and nobody is up until it is in", () => {
  const { table, theo, priya, wren } = mixed();
  wren.send("activate", { spell: "Web" });
  expect(purposes(table.send({ type: "roll-initiative" }))).toEqual(["orla/initiative", "orc/initiative"]);
  expect(order(table)).toEqual({ wren: "undefined waiting", orla: "6 waiting", orc: "6 waiting" });
  expect([wren.view.awaitedRoll, table.told()]).toEqual([
    "initiative",
    "Initiative is rolled. Wren has initiative to roll and focuses Web, spending 4 mana.",
  ]);
  expect(table.refusal(ROLL, priya).code).toBe("forbidden");
  expect(table.refusal(ROLL, theo).roll).toMatchObject({ key: "wren/initiative", sides: 10 });
  table.send({ ...ROLL, rolls: wren.rolls({ initiative: 1 }) }, theo);
  expect([order(table).wren, wren.activity, wren.view.awaitedRoll]).toEqual(["3 now", "focused", undefined]);
  expect(table.refusal(ROLL, theo).message).toBe("Wren has no roll to make.");
});

test("C11: a side's die is asked of its players once they all have real dice", () => {
  const { table, theo } = mixed("side");
  expect(purposes(table.send({ type: "roll-initiative" }))).toEqual(["party/initiative", "foes/initiative"]);
  table.send({ type: "end-round" });
  table.send({ type: "set-dice", seat: "priya", dice: "physical" });
  expect(purposes(table.send({ type: "roll-initiative" }))).toEqual(["foes/initiative"]);
  expect(table.refusal(ROLL, theo).roll.key).toBe("party/initiative");
  table.send({ ...ROLL, rolls: { "party/initiative": [2] } }, theo);
  expect(order(table)).toEqual({ wren: "2 now", orla: "2 now", orc: "6 waiting" });
});

test("MS9: the seat is asked for its system shock, and casts nothing until it has rolled", () => {
  const { table, theo, wren, ended } = shaken();
  expect([ended.rolls, table.told()]).toEqual([[], "Round 1 ends. Wren has system shock to roll."]);
  expect(table.send({ type: "say", text: "Roll it!" }).events).toHaveLength(1);
  expect(table.refusal(wren.draft("activate", { spell: "Web", push: true }), theo).message).toBe(
    "Wren must roll system shock first.",
  );
  table.send({ ...ROLL, rolls: wren.rolls({ "system-shock": 99, unconscious: 2 }) }, theo);
  expect([wren.activity, wren.view.awaitedRoll]).toEqual(["unconscious", undefined]);
});

test.each([ROLL, { type: "end-round" }, { type: "advance", minutes: 10 }])(
  "the DM rolls for a seat rather than wait, with %j",
  (command) => {
    const { table, wren } = shaken();
    table.send({ type: "roll-initiative" });
    expect(purposes(table.send(command))).toEqual(["wren/system-shock", "wren/initiative"]);
    expect(wren.view.awaitedRoll).toBeUndefined();
  },
);

test("a count that is rolled only as its round ends is not told as a turn to come", () => {
  const { table } = mixed();
  table.send({ type: "roll-initiative" });
  table.send({ type: "end-round" });
  expect(table.told()).toBe("Round 1 ends.");
});

test("`rollRest` rolls a seat's dice too, unless it asks for the sender's own", () => {
  const rolled = (rollRest) => purposes(mixed().table.send({ type: "roll-initiative", rollRest }));
  expect([rolled(true).length, rolled("own").length]).toEqual([3, 2]);
});

test("nothing is awaited of the fallen, or of a character whom its seat cannot see", () => {
  const { table, wren } = shaken();
  table.send({ type: "roll-initiative" });
  wren.send("damage", { amount: 15 });
  expect([wren.view.awaitedRoll, order(table).orc]).toEqual([undefined, "6 now"]);
  const hidden = mixed();
  hidden.wren.adjust({ visibility: "hidden" });
  expect(purposes(hidden.table.send({ type: "roll-initiative" }))).toContain("wren/initiative");
  expect(hidden.table.told(SPECTATOR)).not.toContain("Wren");
});

test("a rewind asks again, and a correction keeps the face that the seat gave", () => {
  const { table, theo, wren, ended } = shaken();
  const faces = { ...ROLL, rolls: wren.rolls({ "system-shock": 99, unconscious: 2 }) };
  table.send(faces, theo);
  table.send({ type: "rewind", to: ended.seq });
  expect(wren.view.awaitedRoll).toBe("system shock");
  table.send(faces, theo);
  correct(table, ended.seq - 1, { rolls: wren.rolls({ "int-check": 2 }) });
  expect([wren.activity, table.entries.at(-1).rolls[0].faces]).toEqual(["unconscious", [99]]);
});
