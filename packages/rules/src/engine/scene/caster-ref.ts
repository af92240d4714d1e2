import type { CasterClass } from "@dweomer/events";
import { isRefused } from "@dweomer/events";
import type { Character } from "../state/character";
import type { Actor } from "../system/actor";
import { NAME } from "../system/caster";
import type { MagicSystem } from "../system/system";

/** One class of one character, as events name it. */
export interface Who {
  character: string;
  as: CasterClass;
}

/** A caster as the features hold it. Only `actor` is ever handed to the system. */
export interface CasterRef {
  who: Who;
  system: MagicSystem;
  actor: Actor;
}

/** Puts a character's name where a system left room for it. Anything but a refusal passes unchanged. */
export function named<Result>(result: Result, { name }: Pick<Character, "name">): Result {
  if (!isRefused(result)) return result;
  const message = result.refusal.message.replaceAll(NAME, () => name);
  return { ...result, refusal: { ...result.refusal, message } };
}
