import { expect, test } from "vitest";
import { characterMachine } from "./machine";

function diagramOf(parent, indent) {
  const lines = [`[*] --> ${parent.initial.target[0].key}`];
  const children = Object.values(parent.states);
  for (const state of children.filter(({ type }) => type === "compound")) {
    lines.push(`state ${state.key} {`, ...diagramOf(state, "  "), "}");
  }
  return lines.map((line) => indent + line);
}

function transitionsOf(parent) {
  return Object.values(parent.states).flatMap((state) => {
    const moves = new Map();
    for (const [move, [{ target }]] of state.transitions)
      moves.set(target[0].key, [...(moves.get(target[0].key) ?? []), move]);
    return [
      ...[...moves].map(([to, names]) => `  ${state.key} --> ${to}: ${names.join(", ")}`),
      ...transitionsOf(state),
    ];
  });
}

test("the manual's diagram is drawn from the machine (`npx vitest run machine-diagram --update` draws it again)", async () => {
  const page = [
    "# The character machine",
    "",
    "Generated from [machine.ts](../packages/rules/src/machine.ts). [Architecture](architecture.md) says how it is used.",
    "",
    "```mermaid",
    "stateDiagram-v2",
    ...diagramOf(characterMachine.root, "  "),
    ...transitionsOf(characterMachine.root),
    "```",
    "",
  ];
  await expect(page.join("\n")).toMatchFileSnapshot("../../../docs/machine.md");
});
