import { expect, test } from "vitest";
import { progressLines } from "./progress-lines";

test("lines are read whole, wherever the network cuts them", async () => {
  const bytes = new TextEncoder().encode('{"result":"Éowyn"}\n{"done":1}\n{"refusal":{}}');
  const lines = [];
  for await (const line of progressLines(ReadableStream.from([...bytes].map((byte) => Uint8Array.of(byte)))))
    lines.push(line);
  expect(lines).toEqual([{ result: "Éowyn" }, { done: 1 }, { refusal: {} }]);
});
