import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { format } from "@vitest/pretty-format";
import { chai, expect } from "vitest";
import { RULES } from "./mutants";

// As much of Vitest as the rules' tests use, with its own `expect`, so that a test runs without starting a worker.

type Body = (...row: unknown[]) => unknown;

export interface Collected {
  title: string;
  run(): unknown;
}

let runningFile = "";

/** Indentation is ignored, which can only let a mutant live. */
function flat(text: string): string {
  return text.trim().replace(/^\s+/gm, "");
}

function printed(value: unknown): string {
  return flat(format(value, { escapeString: false, printBasicPrototype: false, printFunctionName: false }));
}

function besideTest(...path: string[]): string {
  return readFileSync(join(RULES, dirname(runningFile), ...path), "utf8");
}

const SNAPSHOTS: Record<string, (value: unknown, argument: string) => boolean> = {
  toMatchInlineSnapshot: (value, snapshot) => printed(value) === flat(snapshot),
  toMatchFileSnapshot: (value, path) => value === besideTest(path),
  toMatchSnapshot: (value) =>
    flat(besideTest("__snapshots__", `${basename(runningFile)}.snap`)).includes(printed(value)),
};

for (const [name, matches] of Object.entries(SNAPSHOTS)) {
  chai.Assertion.addMethod(name, function (this: object, argument: string): void {
    if (!matches(chai.util.flag(this, "object"), argument)) throw new Error("The snapshot differs.");
  });
}

function withEach(declare: (title: string, body: Body) => void): unknown {
  const each = (rows: unknown[]) => (title: string, body: Body) => {
    const spreads = rows.every(Array.isArray);
    for (const row of rows) declare(title, () => (spreads ? body(...(row as unknown[])) : body(row)));
  };
  return Object.assign(declare, { each });
}

/** `collect` gives the tests that a file declares while it loads. */
export function standIn(): { vitest: unknown; collect(file: string, load: () => void): Collected[] } {
  let tests: Collected[] = [];
  let preparations: Body[] = [];
  const vitest = {
    expect,
    beforeAll(body: Body): void {
      const pending = [body];
      preparations.push(() => pending.pop()?.());
    },
    describe: withEach((_, body) => {
      const outer = preparations;
      preparations = [...outer];
      body();
      preparations = outer;
    }),
    test: withEach((title, body) => {
      const [file, before] = [runningFile, preparations];
      const run = (): unknown => {
        runningFile = file;
        for (const prepare of before) prepare();
        return body();
      };
      tests.push({ title, run });
    }),
  };
  function collect(file: string, load: () => void): Collected[] {
    [runningFile, tests, preparations] = [file, [], []];
    load();
    return tests;
  }
  return { vitest, collect };
}
