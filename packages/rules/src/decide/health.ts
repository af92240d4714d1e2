import { type CommandOf, type EventOf, type HealingKind, type Refused, refuse } from "@dweomer/events";
import { can } from "../machine";
import { DEATH_AT, optionOf } from "../options";
import type { Scene } from "../scene";
import type { Character, HitPoints } from "../state";
import { counted } from "../words";
import { disturb } from "./interruption";

export function die(scene: Scene, id: string, why?: string): void {
  disturb(scene, id);
  if (!can(scene.character(id).phase, "die")) return;
  scene.emit({ type: "character.died", character: id, why });
  for (const actor of scene.actors(id)) actor.system.died?.(actor);
}

export function collapse(
  scene: Scene,
  id: string,
  spell: Pick<EventOf<"character.collapsed">, "until" | "lasting" | "why"> = {},
): void {
  disturb(scene, id);
  if (can(scene.character(id).phase, "collapse")) scene.emit({ type: "character.collapsed", character: id, ...spell });
}

/** C3: what a character's hit points now mean for them. */
export function weighWounds(scene: Scene, id: string): void {
  const { hp, phase, wakesAt } = scene.character(id);
  if (hp.now <= optionOf(scene.game, DEATH_AT)) die(scene, id);
  else if (hp.now <= 0 && phase !== "unconscious") collapse(scene, id);
  else if (hp.now > 0 && phase === "unconscious" && wakesAt === undefined) comeRound(scene, id);
}

/** A faint is over, though wounds may keep the character down. */
export function comeRound(scene: Scene, id: string): void {
  scene.emit({ type: scene.character(id).hp.now > 0 ? "character.recovered" : "character.collapsed", character: id });
}

/** C4: damage breaks off whatever the character was doing, but for a casting that is `simultaneous` with it (C11). */
export function hurt(
  scene: Scene,
  id: string,
  amount: number,
  blow: { why?: string; simultaneous?: boolean } = {},
): void {
  const { phase, casting } = scene.character(id);
  if (amount <= 0 || phase === "dead") return;
  const holds = blow.simultaneous && casting;
  scene.emit({ type: "hp.lost", character: id, amount, why: holds ? "simultaneous, so the casting holds" : blow.why });
  if (!holds) disturb(scene, id);
  weighWounds(scene, id);
}

/** C3: what is still burned after healing. Burned points are mended first, and the deep ones first of those. */
function mended({ burned, deep }: HitPoints, amount: number, kind: HealingKind): Pick<HitPoints, "burned" | "deep"> {
  if (kind === "cure") return { burned, deep };
  const deepLeft = kind === "rest" ? Math.max(0, deep - amount) : deep;
  return { burned: Math.max(deepLeft, burned - amount), deep: deepLeft };
}

export function heal(scene: Scene, id: string, offered: number, kind: HealingKind): void {
  const { hp, phase } = scene.character(id);
  if (phase === "dead") return;
  const { burned, deep } = mended(hp, offered, kind);
  const amount = Math.max(0, Math.min(offered, hp.max - burned - hp.now));
  const limit = burned > 0 ? `the ${counted(burned, "burned point")}` : "the max";
  const why = amount < offered ? `healing of ${offered} stops at ${limit}` : undefined;
  scene.emit({ type: "hp.healed", character: id, amount, kind, burned, deep, why });
  if (amount > 0 && scene.character(id).hp.now > 0) weighWounds(scene, id);
}

function beyondHelp({ name, phase }: Character): Refused | undefined {
  return phase === "dead" ? refuse("busy", `${name} is dead. Only the DM can revive them.`) : undefined;
}

export function damage(scene: Scene, { character, amount, simultaneous }: CommandOf<"damage">): Refused | undefined {
  const refused = beyondHelp(scene.character(character));
  if (!refused) hurt(scene, character, amount, { simultaneous });
  return refused;
}

export function healCharacter(
  scene: Scene,
  { character, amount, kind = "cure" }: CommandOf<"heal">,
): Refused | undefined {
  const refused = beyondHelp(scene.character(character));
  if (!refused) heal(scene, character, amount, kind);
  return refused;
}

/** Sets hit points outright. What is burned can never be more than what is missing. */
export function setHitPoints(scene: Scene, id: string, change: Partial<HitPoints>, why?: string): void {
  const wanted = { ...scene.character(id).hp, ...change };
  const burned = Math.max(0, Math.min(wanted.burned, wanted.max - wanted.now));
  scene.emit({ type: "hp.set", character: id, ...wanted, burned, deep: Math.min(wanted.deep, burned), why });
}

export function revive(scene: Scene, { character }: CommandOf<"revive">): Refused | undefined {
  const { name, phase, hp } = scene.character(character);
  if (!can(phase, "revive") && !can(phase, "recover")) {
    return refuse("wrong-phase", `${name} is neither dead nor unconscious.`);
  }
  scene.emit({ type: "dm.ruled", character });
  scene.emit({ type: can(phase, "revive") ? "character.revived" : "character.recovered", character });
  if (hp.now < 1) setHitPoints(scene, character, { now: 1 });
  return undefined;
}
