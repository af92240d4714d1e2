import type { Sentences } from "../../engine/scene/feature";

export const sentences = {
  "encounter.saved": ({ encounter, name }, { before }) => [
    `The DM ${before().room.encounters?.[encounter] ? "changes" : "prepares"} the encounter `,
    { name },
    ".",
  ],
  "encounter.removed": ({ name }) => ["The DM deletes the encounter ", { name }, "."],
} satisfies Sentences;
