import type { SpellStatus } from "@dweomer/events";
import { signed, unitText } from "@dweomer/events";
import type { Clauses } from "../../engine/scene/feature";
import { untold } from "../../engine/scene/feature";
import { hoursText } from "../../engine/text/words";

const MARKS: Record<SpellStatus, string> = {
  known: "learns ",
  learning: "takes up ",
  forgotten: "forgets ",
  barred: "fails to learn ",
};

export const clauses = {
  "caster.added": ({ level, as }) => `becomes a level ${level} ${as}`,
  "caster.removed": ({ as }) => `is no longer a ${as}`,
  "class.changed": ({ as, to }) => `is now a ${to} in place of a ${as}`,
  "level.changed": ({ level, as }) => `is now a level ${level} ${as}`,
  "caster.noted": ({ told }) => told,

  "pool.sized": ({ now, max, pool }) => `now has ${signed(now)} of ${max} ${unitText(pool, max)}`,
  "pool.set": ({ now, pool }) => `now has ${signed(now)} ${unitText(pool, now)}`,
  "pool.closed": untold,
  // A line adds these up, and tells only their total.
  "pool.paid": untold,
  "pool.refunded": untold,
  "pool.spent": untold,
  "pool.restored": untold,

  "spell.marked"({ as, spell: { name }, status }, { character, ruled }) {
    // A study that begins tells of its spell itself.
    if (status === "learning" && !ruled) return undefined;
    const remembers = status === "known" && character.casters[as]?.spells[name]?.status === "forgotten";
    return [remembers ? "remembers " : MARKS[status], { spell: name }];
  },
  "spell.studied": ({ spell, seconds }) => ["has now studied ", { spell }, ` for ${hoursText(seconds)}`],
  "spell.struck"({ as, spell }, { character }) {
    const barred = character.casters[as]?.spells[spell]?.status === "barred";
    return [barred ? "may try again to learn " : "no longer has ", { spell }];
  },
} satisfies Clauses;
