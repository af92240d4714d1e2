import { type EventOf, signed, spanText } from "@dweomer/events";
import type { Clauses } from "../../engine/scene/feature";
import { untold } from "../../engine/scene/feature";
import { is } from "../../engine/statechart/activity";
import { remark } from "../../engine/text/words";

/** " on count 5 (due on 9)". The party may learn that a blow was simultaneous, but not its count. */
function blowText({ simultaneous, count, due, overruled }: NonNullable<EventOf<"hp.lost">["blow"]>): string {
  if (overruled) return remark(simultaneous ? "ruled simultaneous" : "ruled not simultaneous");
  if (count === undefined) return remark(simultaneous ? "simultaneous" : undefined);
  return ` on count ${count}${remark(simultaneous ? "simultaneous" : due === undefined ? undefined : `due on ${due}`)}`;
}

export const clauses = {
  "hp.lost"({ amount, blow }, { character: { hp, casting } }) {
    const taken = `takes ${amount} damage${blow ? blowText(blow) : ""}`;
    const keeps = blow?.simultaneous && casting && amount < hp.now;
    return keeps ? [`${taken} and keeps `, { spell: casting.spell.name }] : taken;
  },
  // A line adds up what is burned and what is healed, and tells only the totals.
  "hp.burned": untold,
  "hp.healed": ({ amount }) => (amount > 0 ? undefined : "gains nothing from the healing"),
  "hp.set": ({ now, max, burned }) =>
    `now has ${signed(now)} of ${max} hit points${remark(burned ? `${burned} burned` : "")}`,
  "character.collapsed"({ until }, { character, clock }) {
    const verb = is(character, "unconscious") ? "stays" : "falls";
    return `${verb} unconscious${until === undefined ? "" : ` for ${spanText(until - clock)}`}`;
  },
  "character.recovered": () => "comes round",
  "character.died": () => "dies",
  "character.revived": () => "returns to life",
} satisfies Clauses;
