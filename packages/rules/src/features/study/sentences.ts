import type { Clauses } from "../../engine/scene/feature";

export const clauses = {
  "study.began": ({ doing }) => ["begins ", ...doing],
  "study.ended": ({ finished }, { character }) => [
    finished ? "stops " : "breaks off ",
    ...(character.study?.doing ?? []),
  ],
} satisfies Clauses;
