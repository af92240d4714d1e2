import { THE_DM } from "../audience/secrets/seen-moment";
import { recapOf, sessionsOf } from "../index";

/** The log after entry `after`, as a reader would see it with every line opened. */
export function logOf(table, after, viewer = THE_DM) {
  const lines = table.entries.slice(after).flatMap(({ seq }) => {
    const { rolls = [], sums = [] } = table.line(viewer, seq);
    return [
      table.told(viewer, seq) ?? "(secret)",
      ...rolls.map(({ label, sides, reading }) => `  ${label}, d${sides}: ${reading}`),
      ...sums.map(({ who, of, text, why }) => `  ${[who, of, text, why].filter(Boolean).join(" | ")}`),
    ];
  });
  return lines.join("\n");
}

/** Sends commands that must each be refused, and gives a line for each refusal. */
export function refusalsOf(table, drafts, sender = THE_DM) {
  const refusals = drafts.map((draft) => table.refusal(draft, sender));
  return refusals
    .map(({ code, message, forceable }) => `${code}${forceable ? " (forceable)" : ""}: ${message}`)
    .join("\n");
}

export function stepsOf(steps) {
  return steps.map(({ rule, ruling, text }) => `${rule}${ruling ? " (ruling)" : ""}: ${text}`);
}

/** A form's command, with a value from `answer` in each field for which it has one. */
export function filledIn({ command, fields }, answer) {
  const draft = structuredClone(command);
  for (const field of fields) {
    const value = answer(field);
    if (value === undefined) continue;
    let holder = draft;
    for (const key of field.path.slice(0, -1)) holder = holder[key] ??= {};
    holder[field.path.at(-1)] = value;
  }
  return draft;
}

export async function recap(table, viewer = THE_DM, number = 1) {
  const session = sessionsOf(table.state.room)[number - 1];
  const moments = table.entries.map(({ seq }) => table.moment(seq));
  return { table: table.view().name, ...(await recapOf(session, table.states[session.first], moments, viewer)) };
}
