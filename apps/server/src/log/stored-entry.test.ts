import { ENTRY_VERSION } from "@dweomer/events";
import { SYSTEMS } from "@dweomer/rules/systems/index";
import { luckOf, moveOf, tableFor } from "@dweomer/rules/testing/random-play";
import { expect, test } from "vitest";
import { testGame, testPorts } from "../testing/table";
import { fold, tableAt } from "./log";
import { readEntry, writeEntry } from "./stored-entry";

const MOVES = 150;

/** The accepted commands of a random game, each with the faces that its dice showed. */
function randomGame(system, seed) {
  const luck = luckOf(seed);
  const table = tableFor(system, luck);
  for (let move = 0; move < MOVES; move++) table.attempt(moveOf(table, luck, system, ["ash", "birch"]));
  return table.entries.slice(1).map(({ command, rolls }) => ({
    command,
    faces: rolls.flatMap(({ faces, typed }) => faces.slice(typed)),
  }));
}

test.each(SYSTEMS)("in random games of $id, what is played is what is read back", async (system) => {
  for (const seed of [1, 2]) {
    const ports = testPorts();
    const { table, play } = await testGame(ports);
    const played = [];
    for (const { command, faces } of randomGame(system, seed)) {
      ports.rollDie = () => faces.shift();
      await play(command);
      played.push(await table.read((head) => head.table));
    }
    const { log } = await table.read((head) => head);
    const readBack = [];
    for await (const { after } of fold(log, await tableAt(log, 1), played.length + 1)) readBack.push(after);
    expect(played.length).toBeGreaterThan(MOVES / 3);
    expect(readBack).toEqual(played);
  }
});

test.each([Number.NaN, Number.POSITIVE_INFINITY, 1.5, -0.5, 1e-7, 2 ** 53, 1e21])(
  "an entry is not written with %d where a whole number belongs",
  (number) => {
    const roll = { who: "val", purpose: "roll", label: "1.5:null", sides: 6, faces: [1], typed: 0, reading: "" };
    const entry = { version: ENTRY_VERSION, seq: 1, at: 0, by: "dm", rolls: [roll], events: [] };
    expect(readEntry(writeEntry(entry), 1)).toEqual(entry);
    for (const fault of [{ sides: number }, { faces: [number] }, { faces: [1, number] }])
      expect(() => writeEntry({ ...entry, rolls: [{ ...roll, label: "", ...fault }] })).toThrow();
  },
);
