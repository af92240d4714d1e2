import type { HealthEvent } from "@dweomer/events";
import { step } from "../machine";
import type { Character } from "../state";
import { withPayment } from "./casting";

export function evolveHealth(character: Character, event: HealthEvent): Character {
  const { hp, phase } = character;
  switch (event.type) {
    case "hp.lost":
      return { ...character, hp: { ...hp, now: hp.now - event.amount } };
    case "hp.burned": {
      const { amount } = event;
      const burnt = {
        ...hp,
        now: hp.now - amount,
        burned: hp.burned + amount,
        deep: hp.deep + (event.deep ? amount : 0),
      };
      return withPayment({ ...character, hp: burnt }, { hp: amount });
    }
    case "hp.healed":
      return { ...character, hp: { ...hp, now: hp.now + event.amount, burned: event.burned, deep: event.deep } };
    case "hp.set":
      return { ...character, hp: { now: event.now, max: event.max, burned: event.burned, deep: event.deep } };
    case "character.collapsed":
      return { ...character, phase: step(phase, "collapse"), wakesAt: event.until };
    case "character.recovered":
      return { ...character, phase: step(phase, "recover"), wakesAt: undefined };
    case "character.died":
      return { ...character, phase: step(phase, "die"), wakesAt: undefined };
    case "character.revived":
      return { ...character, phase: step(phase, "revive") };
  }
}
