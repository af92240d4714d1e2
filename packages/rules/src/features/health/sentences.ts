import { signed, spanText } from "@dweomer/events";
import type { Clauses } from "../../engine/scene/feature";
import { untold } from "../../engine/scene/feature";
import { is } from "../../engine/statechart/activity";
import { remark } from "../../engine/text/words";

export const clauses = {
  "hp.lost": ({ amount }) => `takes ${amount} damage`,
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
