import type { CastOutcome, EventOf } from "@dweomer/events";
import type { Casting, InHand } from "../state/character";
import { present } from "../state/present";
import { total } from "../text/price";
import type { ChartedEvent } from "./events";

// The statechart's actions on what a character has in hand. Each returns the fields that change.

type Action<Type extends ChartedEvent["type"]> = (given: {
  context: InHand;
  event: EventOf<Type> & { clock: number };
}) => Partial<InHand>;

function castingWith({ casting }: InHand, change: (casting: Casting) => Partial<Casting>): Partial<InHand> {
  const was = present(casting, "casting in hand");
  return { casting: { ...was, ...change(was) } };
}

export const beginCasting: Action<"cast.activated"> = ({ event: { manner, as, spell } }) => ({
  casting: Object.assign({}, manner, { as, spell, paid: {} }),
  lastCast: undefined,
});

export const markFocus: Action<"cast.focused"> = ({ context }) =>
  castingWith(context, ({ paid }) => ({ paidToActivate: paid }));

export const setTiming: Action<"casting.timed"> = ({ context, event: { round, unread } }) =>
  castingWith(context, () => ({ timing: { round, unread } }));

export const dropTiming: Action<"combat.ended" | "fighter.left"> = ({ context }) =>
  castingWith(context, () => ({ timing: undefined }));

export const countPayment: Action<"pool.paid" | "pool.refunded" | "hp.burned" | "coins.paid"> = ({
  context,
  event,
}) => {
  const name = "pool" in event ? event.pool : event.type === "hp.burned" ? "hp" : "coins";
  const amount = event.type === "pool.refunded" ? -event.amount : event.amount;
  return castingWith(context, ({ paid }) => ({ paid: total(paid, { [name]: amount }) }));
};

export function endCasting(outcome: CastOutcome): Action<`cast.${CastOutcome}`> {
  return ({ context, event }) => {
    const { spell, paid } = present(context.casting, "casting in hand");
    const twist = "twist" in event ? event.twist : undefined;
    return { casting: undefined, lastCast: { spell: spell.name, outcome, twist, paid } };
  };
}

/** Forgets an interruption when its round ends, so that it is not taken for one in the next round. */
export const forgetInterruption: Action<"round.ended"> = ({ context: { lastCast } }) => ({
  lastCast: lastCast?.outcome === "interrupted" ? undefined : lastCast,
});

export const beginNight: Action<"night.began"> = ({ event: { day, needSeconds, restarted, clock } }) => ({
  night: { day, needSeconds, restarted, began: clock, since: clock, sleptSeconds: 0, full: false, restful: true },
});

export const beginSleep: Action<"sleep.began"> = ({ context, event: { restful, nap, clock } }) => ({
  night: { ...present(context.night, "night"), since: clock, wokeAt: undefined, restful, nap },
  lastCast: undefined,
});

export const fillNight: Action<"night.filled"> = ({ context, event: { clock } }) => {
  const night = present(context.night, "night");
  return { night: { ...night, full: true }, restedDay: night.day, restedAt: clock };
};

export const countSleep: Action<"sleep.ended"> = ({ context, event: { clock } }) => {
  const night = present(context.night, "night");
  return { night: { ...night, sleptSeconds: night.sleptSeconds + clock - night.since, wokeAt: clock } };
};

export const beginStudy: Action<"study.began"> = ({ event: { as, kind, ends, doing, subject, clock } }) => ({
  study: { as, kind, began: clock, ends, doing, subject },
  lastCast: undefined,
});

export const timeFaint: Action<"character.collapsed"> = ({ event }) => ({ wakesAt: event.until });
