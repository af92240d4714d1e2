import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { satisfies } from "semver";
import { describe, expect, test } from "vitest";
import { engines } from "../package.json";

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const read = (name) => readFileSync(pathOf(name), "utf8");

/** Each minor version of Node 18 to 32. */
const VERSIONS = Array.from({ length: 15 * 40 }, (_, index) => `${18 + Math.floor(index / 40)}.${index % 40}.0`);
const isClaimed = (version) => satisfies(version, engines.node);

function runOn(version, name) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  return spawnSync(process.execPath, ["--import", pretend, pathOf(name), "--help"], { encoding: "utf8" });
}

test("the Nodes that are claimed are just those that every locked dependency accepts", () => {
  // npm passes over an optional package that does not suit.
  const ranges = Object.entries(JSON.parse(read("../package-lock.json")).packages)
    .filter(([path, { optional }]) => path !== "" && !optional)
    .flatMap(([, locked]) => locked.engines?.node ?? []);
  const isAccepted = (version) => [...new Set(ranges)].every((range) => satisfies(version, range));
  expect(VERSIONS.filter((version) => isClaimed(version) !== isAccepted(version))).toEqual([]);
});

test("the check at the start agrees, on both sides of each edge", () => {
  const edges = VERSIONS.flatMap((version, index) => {
    const before = VERSIONS[index - 1];
    return before && isClaimed(before) !== isClaimed(version) ? [before, version] : [];
  });
  expect(edges.filter((version) => runOn(version, "require-node.mjs").status === 0)).toEqual(edges.filter(isClaimed));
});

test("its message names the same versions, and the manual repeats it", () => {
  const [, needed] = runOn("18.0.0", "require-node.mjs").stderr.match(/needs (.*), and this/);
  for (const least of engines.node.match(/[\d.]+/g)) expect(needed).toContain(least);
  for (const page of ["../README.md", "../docs/hosting.md"]) expect(read(page)).toContain(needed);
});

describe.each(["dweomer.mjs", "run.mjs"])("%s", (name) => {
  const file = pathOf(name);

  test("turns another Node away in one sentence", () => {
    expect(runOn("23.11.0", name)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^Dweomer needs Node .*, and this is Node 23\.11\.0\.\n$/),
    });
  });

  test("loads nothing before that which Node 12 cannot parse", async () => {
    const options = { entryPoints: [file], bundle: true, write: false, format: "esm", external: ["*/tasks.mjs"] };
    const compiled = async (target) => (await build({ ...options, target })).outputFiles[0].text;
    expect(await compiled("node12.22")).toBe(await compiled("esnext"));
  });
});
