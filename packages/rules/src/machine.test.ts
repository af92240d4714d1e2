import { expect, test } from "vitest";
import { getShortestPaths } from "xstate/graph";
import { can, characterMachine, MOVES, step } from "./machine";
import { mage } from "./testing/casters";
import { TestTable } from "./testing/test-table";

const phaseOf = ({ value }) => value.casting ?? value;

/** The shortest way to each state, and then each move out of it. */
const PATHS = getShortestPaths(characterMachine).flatMap(({ state, steps }) => {
  const moves = steps.slice(1).map(({ event }) => event.type);
  return MOVES.filter((type) => state.can({ type })).map((move) => ({
    from: phaseOf(state),
    move,
    moves: [...moves, move],
  }));
});

test("C4, C5: the machine has these transitions and no others", () => {
  expect(PATHS.map(({ from, move, moves }) => `${from} ${move} ${moves.reduce(step, "idle")}`).sort()).toEqual([
    "activated cancel idle",
    "activated focus focused",
    "activated interrupt idle",
    "dead revive idle",
    "focused cancel idle",
    "focused interrupt idle",
    "focused release releasing",
    "idle activate activated",
    "idle collapse unconscious",
    "idle die dead",
    "idle sleep sleeping",
    "idle study studying",
    "releasing falter focused",
    "releasing resolve idle",
    "sleeping wake idle",
    "studying cancel idle",
    "studying finish idle",
    "unconscious collapse unconscious",
    "unconscious die dead",
    "unconscious recover idle",
  ]);
});

test("an illegal move throws", () => {
  expect(can("dead", "sleep")).toBe(false);
  expect(() => step("dead", "sleep")).toThrow("A character who is dead cannot sleep.");
});

const COMMANDS = {
  activate: (wren) => wren.send("activate", { spell: "Web" }),
  resolve: () => {},
  study: (wren) => wren.send("study", { kind: "review" }),
  finish: (wren) => wren.pass(60),
  collapse: (wren) => wren.send("damage", { amount: 30 }),
  recover: (wren) => wren.send("heal", { amount: 1 }),
  die: (wren) => wren.send("damage", { amount: 40 }),
};

// Faltering belongs to the systems that have it. A second collapse takes a faint that ends, and is tested with C3.
const DRIVEN = PATHS.filter(({ from, move }) => move !== "falter" && !(from === "unconscious" && move === "collapse"));

test.each(DRIVEN)("C4: commands take a character who is $from through $move", ({ moves }) => {
  const wren = mage({}, new TestTable({ deathAt: -10 }));
  for (const move of moves) (COMMANDS[move] ?? (() => wren.send(move)))(wren);
  expect(wren.activity).toBe(moves.reduce(step, "idle").replace("releasing", "idle"));
});
