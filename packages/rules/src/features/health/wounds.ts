import type { HealingKind } from "@dweomer/events";
import { DEATH_AT, optionOf } from "../../engine/rulebook/options";
import type { Scene } from "../../engine/scene/scene";
import type { HitPoints } from "../../engine/state/character";
import { is } from "../../engine/statechart/activity";
import { counted } from "../../engine/text/words";
import { undergo } from "../activity/upsets";
import { type Blow, judge } from "./blows";

/** C3: what a character's hit points now mean for them. */
export function weighWounds(scene: Scene, id: string): void {
  const character = scene.character(id);
  const { hp, wakesAt } = character;
  const isOut = is(character, "unconscious");
  if (hp.now <= optionOf(scene.game, DEATH_AT)) undergo(scene, id, { type: "killed" });
  else if (hp.now <= 0 && !isOut) undergo(scene, id, { type: "felled" });
  else if (hp.now > 0 && isOut && wakesAt === undefined) comeRound(scene, id);
}

/** A faint is over, though wounds may keep the character down. */
export function comeRound(scene: Scene, id: string): void {
  scene.emit({ type: scene.character(id).hp.now > 0 ? "character.recovered" : "character.collapsed", character: id });
}

/** C4: damage breaks off whatever the character was doing, but for a casting that is simultaneous with it (C11). */
export function hurt(scene: Scene, id: string, amount: number, { why, ...struck }: Blow & { why?: string } = {}): void {
  if (amount <= 0 || is(scene.character(id), "dead")) return;
  const blow = judge(scene.game, id, struck);
  scene.emit({ type: "hp.lost", character: id, amount, why, blow });
  undergo(scene, id, { type: "hurt", simultaneous: blow?.simultaneous });
  weighWounds(scene, id);
}

/** C3: what is still burned after healing. Burned points are mended first, and the deep ones first of those. */
function mended({ burned, deep }: HitPoints, amount: number, kind: HealingKind): Pick<HitPoints, "burned" | "deep"> {
  if (kind === "cure") return { burned, deep };
  const deepLeft = kind === "rest" ? Math.max(0, deep - amount) : deep;
  return { burned: Math.max(deepLeft, burned - amount), deep: deepLeft };
}

export function heal(scene: Scene, id: string, offered: number, kind: HealingKind): void {
  if (is(scene.character(id), "dead")) return;
  const { hp } = scene.character(id);
  const { burned, deep } = mended(hp, offered, kind);
  const amount = Math.max(0, Math.min(offered, hp.max - burned - hp.now));
  const limit = burned > 0 ? `the ${counted(burned, "burned point")}` : "the max";
  const why = amount < offered ? `healing of ${offered} stops at ${limit}` : undefined;
  scene.emit({ type: "hp.healed", character: id, amount, kind, burned, deep, why });
  if (amount > 0 && scene.character(id).hp.now > 0) weighWounds(scene, id);
}

/** Greater healing of a share of what is missing. */
export function healShare(scene: Scene, id: string, share: number): void {
  const { max, now } = scene.character(id).hp;
  heal(scene, id, Math.floor((max - now) * share), "greater");
}

/** Sets hit points outright. What is burned can never be more than what is missing. */
export function setHitPoints(scene: Scene, id: string, change: Partial<HitPoints>, why?: string): void {
  const wanted = { ...scene.character(id).hp, ...change };
  const burned = Math.max(0, Math.min(wanted.burned, wanted.max - wanted.now));
  scene.emit({ type: "hp.set", character: id, ...wanted, burned, deep: Math.min(wanted.deep, burned), why });
}
