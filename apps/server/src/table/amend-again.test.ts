import { expect, test } from "vitest";
import { wizard, wordsOf } from "../testing/game";
import { SPECTATOR, testGame } from "../testing/table";

const hurt = (amount) => ({ type: "damage", character: "wren", amount });
const cast = (spell) => ({ type: "cast", character: "wren", spell });
const wren = (visibility) =>
  wizard("wren", {
    hp: 18,
    visibility,
    casters: [{ class: "wizard", level: 7, system: "mana-strain", spells: ["Fireball", "Web"] }],
  });
const standing = (lines) => lines.filter(({ kind, undone }) => kind === "play" && !undone);

test("correcting a line back brings back what its first correction dropped, but not what the DM struck", async () => {
  const { play, view, lines, preview } = await testGame();
  await play(wren("open"));
  const entry = await play(hurt(1));
  await play(cast("Fireball"));
  await play({ type: "amend", entry: await play(cast("Web")), strike: true });
  const before = (await view()).characters;
  await play({ type: "amend", entry, command: hurt(18) });
  expect((await preview({ type: "amend", entry, command: hurt(19) })).later).toEqual([]);

  const back = { type: "amend", entry, command: hurt(1) };
  expect((await preview(back)).later).toMatchObject([{ fate: "kept", line: { dropped: expect.any(String) } }]);
  await play(back);
  expect((await view()).characters).toEqual(before);
  expect(standing(await lines(SPECTATOR)).slice(-2)).toMatchObject([
    { dropped: undefined },
    { dropped: "The DM struck it." },
  ]);
});

test.each(["hidden", "masked"])(
  "a line that comes back shows no more than it did of someone %s",
  async (visibility) => {
    const { play, lines } = await testGame();
    const entry = await play(wren(visibility));
    await play(cast("Fireball"));
    await play({ type: "amend", entry, strike: true });
    await play({ type: "amend", entry, command: wren("open") });
    expect(standing(await lines()).at(-1)).toMatchObject({ dropped: undefined, characters: ["wren"] });
    expect(JSON.stringify(await lines(SPECTATOR))).not.toContain("Fireball");
  },
);

test("an effect that waited for real dice waits for them again when its line comes back", async () => {
  const { play, view } = await testGame();
  await play({ type: "set-options", options: { dice: "physical" } });
  await play(wren("open"));
  await play({ type: "add-spells", spells: [{ name: "Toll", list: "wizard", level: 1, duration: "1d4 turns" }] });
  await play({ type: "adjust", character: "wren", addSpells: ["Toll"] });
  const entry = await play(hurt(1));
  await play(cast("Toll"));
  const effects = async () => Object.values((await view()).characters.wren.effects);
  for (const amount of [18, 1]) await play({ type: "amend", entry, command: hurt(amount) });
  expect(await effects()).toMatchObject([{ name: "Toll", unrolled: true }]);
});

const party = ["wren", "kit"];
const rest = (days) => ({ type: "downtime", days, plans: [{ character: "wren", queue: [{ plan: "rest", days }] }] });
const fight = { type: "start-combat", characters: party, foes: ["kit"] };

test.each([
  ["a camp", [], { type: "camp", characters: party }, { type: "camp", characters: party, minutes: 120 }],
  ["a downtime", [], rest(9), rest(2)],
  ["a tray roll", [], { type: "roll", notation: "2d6" }, { type: "roll", notation: "3d8" }],
  ["a new character", [], wizard("ash", { hp: 4 }), wizard("ash", { hp: 40 })],
  [
    "an initiative roll",
    [fight],
    { type: "roll-initiative", rolls: { "party/initiative": [9], "foes/initiative": [2] } },
    { type: "roll-initiative", rolls: { "party/initiative": [1], "foes/initiative": [2] } },
  ],
])("correcting %s gives the game that the right command would have", async (_, opening, wrong, right) => {
  const outcomes = [];
  for (const command of [wrong, right]) {
    const { play, view, lines, ports } = await testGame();
    ports.rollDie = () => 2;
    for (const draft of [wren("open"), wizard("kit"), cast("Fireball"), hurt(9), ...opening]) await play(draft);
    const entry = await play(command);
    await play(hurt(1));
    if (command === wrong) await play({ type: "amend", entry, command: right });
    const { clock, characters, combat } = await view();
    outcomes.push({ clock, characters, combat, story: standing(await lines(SPECTATOR)).map(wordsOf) });
  }
  expect(outcomes[0]).toEqual(outcomes[1]);
});
