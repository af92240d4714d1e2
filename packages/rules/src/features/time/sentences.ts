import { capitalised, spanText } from "@dweomer/events";
import type { Sentences } from "../../engine/scene/feature";

export const sentences = {
  "clock.advanced"({ to }, { before, after }) {
    // The opening of a table, and the end of a round, say so themselves.
    const rounds = (after.game.combat?.round ?? 0) - (before().game.combat?.round ?? 0);
    if (before().seq === 0 || rounds === 1) return undefined;
    const span = spanText(to - before().game.clock);
    return `${capitalised(span)} ${/^1 \w+$/.test(span) ? "passes" : "pass"}.`;
  },
} satisfies Sentences;
