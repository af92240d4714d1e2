import { readdirSync, readFileSync } from "node:fs";
import { testsOfRules } from "./sources";

const MANUAL = new URL("../../docs/systems/", import.meta.url);
const RULE = /\b(?:C|MS|SP|BL|SR|MC)\d+\b/g;
/** A title follows `test(` or `describe(`, or the `)(` that closes a table of cases. */
const TITLE = /(?:\btest|\bdescribe|\))\(\s*["`](.*)["`],/g;

function rulesIn(texts: string[]): Set<string> {
  return new Set(texts.flatMap((text) => text.match(RULE) ?? []));
}

const rules = rulesIn(readdirSync(MANUAL).map((page) => readFileSync(new URL(page, MANUAL), "utf8")));
const named = rulesIn(testsOfRules().flatMap(({ content }) => content.match(TITLE) ?? []));
const unnamed = [...rules].filter((rule) => !named.has(rule));

if (unnamed.length > 0) {
  console.error(`No test's title names ${unnamed.join(", ")}.`);
  process.exitCode = 1;
} else console.log(`Each of the manual's ${rules.size} rules is named in a test's title.`);
