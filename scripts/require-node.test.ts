import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";

describe.each(["dweomer.mjs", "run.mjs"])("%s", (name) => {
  const file = fileURLToPath(new URL(name, import.meta.url));

  test.each(["18.20.4", "20.18.3"])("turns Node %s away in one sentence", (version) => {
    const pretend = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
    expect(spawnSync(process.execPath, ["--import", pretend, file, "--help"], { encoding: "utf8" })).toMatchObject({
      status: 1,
      stdout: "",
      stderr: `Dweomer needs Node 20.19 or later, and this is Node ${version}.\n`,
    });
  });

  test("loads nothing before that which Node 12 cannot parse", async () => {
    const options = { entryPoints: [file], bundle: true, write: false, format: "esm", external: ["*/tasks.mjs"] };
    const compiled = async (target) => (await build({ ...options, target })).outputFiles[0].text;
    expect(await compiled("node12.22")).toBe(await compiled("esnext"));
  });
});
