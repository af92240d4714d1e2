import { capitalised, spanText } from "@dweomer/events";
import type { Sentences } from "../../engine/scene/feature";

export const sentences = {
  "clock.advanced"({ to }, { before, after }) {
    // The opening of a table, and the end of a round, say so themselves.
    if (before.seq === 0 || before.game.combat?.round !== after.game.combat?.round) return undefined;
    const span = spanText(to - before.game.clock);
    return `${capitalised(span)} ${/^1 \w+$/.test(span) ? "passes" : "pass"}.`;
  },
} satisfies Sentences;
