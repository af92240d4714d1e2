import type { Progress, Refused } from "@dweomer/events";

/** Each line of a playtest's answer, as it arrives. A refusal at the outset is one line with no end. */
export async function* progressLines<Result>(body: ReadableStream): AsyncGenerator<Progress<Result> | Refused> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
  if (rest) yield JSON.parse(rest);
}
