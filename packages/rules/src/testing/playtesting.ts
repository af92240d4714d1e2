import { balanceQuestion, isRefused, whatIfQuestion } from "@dweomer/events";
import { balanceOf, playDays, replaySession, scriptOf, whatIfOf } from "../index";
import { THE_DM } from "./test-table";

function toTheEnd(play) {
  let tally = play();
  // Each slice gets a copy, as it does on another thread.
  while (!isRefused(tally) && tally.done < tally.total) tally = play(structuredClone(tally));
  return tally;
}

export function balance(table, asked, viewer = THE_DM) {
  const question = balanceQuestion.parse({ class: "wizard", ...asked });
  const tally = toTheEnd((soFar) => playDays(table.state, viewer, question, soFar));
  return isRefused(tally) ? tally : balanceOf(question, tally);
}

export async function whatIf(table, asked, viewer = THE_DM) {
  const question = whatIfQuestion.parse({ character: "wren", ...asked });
  const script = await scriptOf(table.state, viewer, question, async function* ({ first, through }) {
    for (let seq = first; seq <= through; seq += 1) yield table.moment(seq);
  });
  if (isRefused(script)) return script;
  const tally = toTheEnd((soFar) => replaySession(table.state, viewer, question, structuredClone(script), soFar));
  return isRefused(tally) ? tally : whatIfOf(question, script, tally);
}
