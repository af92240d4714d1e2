import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../apps/server/src/testing/folder";
import { importFaults } from "./imports.mjs";

function faultsOf(files, bans = []) {
  const folder = realpathSync(scratchFolder());
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return importFaults(folder, bans);
}

const ONE_WAY = { "a/one.ts": 'import type { Two } from "../b/two";', "a/leaf.ts": "", "b/two.ts": "" };

test("imports that run one way pass, whatever the tests reach", async () => {
  const back = 'import "../a/leaf";';
  expect(await faultsOf({ ...ONE_WAY, "b/two.test.ts": back, "b/testing/game.ts": 'import "../../a/leaf";' })).toEqual(
    [],
  );
});

test.each([
  ["a type", 'import type { Leaf } from "../a/leaf";'],
  ["a type that is passed on", 'export type { Leaf } from "../a/leaf";'],
  ["a dynamic import", 'const lazy = () => <p>{import("../a/leaf")}</p>;'],
])("two folders form a circle through %s, though no files do", async (_, text) => {
  const [fault, ...others] = await faultsOf({ ...ONE_WAY, "b/three.tsx": text });
  expect(others).toEqual([]);
  expect(fault).toMatch(/^These form a circle/);
  expect(fault).toContain("a/one.ts imports b/two.ts");
  expect(fault).toContain("b/three.tsx imports a/leaf.ts");
});

test.each([
  ["inside a folder", { "x/a/1.ts": 'import "../b/2";', "x/b/2.ts": "", "x/b/3.ts": 'import "../a/1";' }],
  ["across depths", { "a/1.ts": 'import "../b/deep/2";', "b/deep/2.ts": "", "b/3.ts": 'import "../a/1";' }],
  ["through a loose file", { "a/1.ts": 'import "../loose";', "loose.ts": 'import "./a/2";', "a/2.ts": "" }],
  [
    "beside a circle of files",
    { "1.ts": 'import "./2"; import "./a/3";', "2.ts": 'import "./1";', "a/3.ts": 'import "../2";' },
  ],
])("a circle is found %s", async (_, files) => {
  expect(await faultsOf(files)).toEqual([expect.stringMatching(/^These form a circle/)]);
});

test("a banned import is named under its rule", async () => {
  const bans = [
    { rule: "a/ imports no b/", from: /^a\//, to: /^b\// },
    { rule: "b/ imports no a/", from: /^b\//, to: /^a\// },
  ];
  expect(await faultsOf(ONE_WAY, bans)).toEqual(["a/ imports no b/\n  a/one.ts imports b/two.ts"]);
});

test("a folder with nothing to check does not pass", async () => {
  expect(await faultsOf({})).toEqual(["No imports were found."]);
});
