import type { Prose } from "@dweomer/events";
import { spanText } from "@dweomer/events";
import type { Clauses } from "../../engine/scene/feature";
import type { SeenOpen } from "../../engine/scene/seen";

function effectName({ effects }: SeenOpen, effect: string): Prose[number] {
  return { spell: effects[effect]?.name ?? effect };
}

export const clauses = {
  "effect.began": ({ name, endsAt }, { clock }) => [
    "is under ",
    { spell: name },
    endsAt === undefined ? "" : ` for ${spanText(endsAt - clock)}`,
  ],
  "effect.timed": ({ effect, endsAt }, { character, clock }) => [
    `has ${spanText(Math.max(0, endsAt - clock))} of `,
    effectName(character, effect),
    " left",
  ],
  "effect.ended": ({ effect }, { character }) => ["sees ", effectName(character, effect), " end"],
} satisfies Clauses;
