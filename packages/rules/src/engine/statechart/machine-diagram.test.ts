import { expect, test } from "vitest";
import { TRANSITIONS } from "./events";
import { characterMachine } from "./machine";

const UPSETS = ["hurt", "disturbed", "stopped", "felled", "killed"];

function nestingOf(parent, indent) {
  const lines = [`[*] --> ${parent.initial.target[0].key}`];
  const children = Object.values(parent.states);
  for (const state of children.filter(({ type }) => type === "compound")) {
    lines.push(`state ${state.key} {`, ...nestingOf(state, "  "), "}");
  }
  return lines.map((line) => indent + line);
}

function statesOf(parent) {
  return Object.values(parent.states).flatMap((state) => [state, ...statesOf(state)]);
}

function arrowsFrom(state) {
  const moves = new Map();
  for (const [move, [{ target }]] of state.transitions) {
    if (target && TRANSITIONS.includes(move)) moves.set(target[0].key, [...(moves.get(target[0].key) ?? []), move]);
  }
  return [...moves].map(([to, names]) => `  ${state.key} --> ${to}: ${names.join(", ")}`);
}

function upsetRow({ key, transitions }) {
  const cells = UPSETS.map((upset) => transitions.get(upset)?.[0].actions.join(", then ") ?? "");
  return cells.some(Boolean) ? [`| ${key} | ${cells.join(" | ")} |`] : [];
}

test("the manual's page is drawn from the machine (`npx vitest run machine-diagram --update` draws it again)", async () => {
  const states = statesOf(characterMachine.root);
  const page = [
    "# The character machine",
    "",
    "Generated from [machine.ts](../packages/rules/src/engine/statechart/machine.ts). [Architecture](architecture.md) says how it is used.",
    "",
    "These stored events move a character. The machine's actions keep the casting, night or study in hand.",
    "",
    "```mermaid",
    "stateDiagram-v2",
    ...nestingOf(characterMachine.root, "  "),
    ...states.flatMap(arrowsFrom),
    "```",
    "",
    "During a decision, the machine also says what each upset does. The decision carries that out by emitting the events",
    "above. A simultaneous blow does not interrupt, and nothing upsets a release.",
    "",
    `| State | ${UPSETS.join(" | ")} |`,
    `|${"---|".repeat(UPSETS.length + 1)}`,
    ...states.flatMap(upsetRow),
    "",
  ];
  await expect(page.join("\n")).toMatchFileSnapshot("../../../../../docs/machine.md");
});
