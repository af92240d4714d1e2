import type { CasterClass, Command, Draft, Event, Refused } from "@dweomer/events";
import { isRefused, LIMITS, MINUTE } from "@dweomer/events";
import { THE_DM } from "../../audience/secrets/seen-moment";
import type { Die } from "../../engine/dice/dice";
import type { CasterRef } from "../../engine/scene/caster-ref";
import type { Table } from "../../engine/scene/table";
import type { Character } from "../../engine/state/character";
import { withCharacter } from "../../engine/state/game";
import { present } from "../../engine/state/present";
import { is } from "../../engine/statechart/activity";
import type { WantedSpell } from "../../engine/system/deeds";
import { decide } from "../../features/decide";
import { openScene } from "../../features/open-scene";
import { passTime } from "../../features/time/pass-time";

/** A casting that still falters after this many releases is given up. */
const MOST_RELEASES = 30;

/** The one character at a playtest's table, and the class that is being tested. */
export interface Subject {
  character: string;
  as: CasterClass;
}

/** A table with one caster, at which commands are decided by the real rules and nothing is stored. */
export class Sandbox {
  /** Hears every event of every accepted command. */
  listener: (event: Event) => void = () => {};

  constructor(
    public table: Table,
    readonly subject: Subject,
    public roll: (die: Die) => number,
  ) {}

  get character(): Character {
    return present(this.table.game.characters[this.subject.character], "caster to test");
  }

  get caster(): CasterRef {
    return openScene(this.table).caster(this.subject.character, this.subject.as);
  }

  send(draft: Draft): Refused | undefined {
    const command = { id: "playtest", ...draft } as Command;
    const moment = decide(this.table, THE_DM, command, { at: 0, findFace: this.roll });
    if (isRefused(moment)) return moment;
    this.table = moment.after;
    for (const event of moment.entry.events) this.listener(event);
    return undefined;
  }

  /** Sets part of the character outright, to put them where a playtest needs them. */
  place(part: Partial<Character>): void {
    this.table = { ...this.table, game: withCharacter(this.table.game, { ...this.character, ...part }) };
  }

  waitUntil(clock: number): Refused | undefined {
    while (this.table.game.clock < clock) {
      const seconds = Math.min(clock - this.table.game.clock, LIMITS.advanceMinutes * MINUTE);
      const refused = this.send({ type: "advance", seconds });
      if (refused) return refused;
    }
    return undefined;
  }

  /** Releases a casting that has faltered, again and again until it ends. */
  keepReleasing(push?: boolean): Refused | undefined {
    const { character } = this.subject;
    let refused: Refused | undefined;
    for (let tries = 0; tries < MOST_RELEASES && !refused && is(this.character, "casting"); tries += 1) {
      refused = this.send({ type: "release", character, push });
    }
    return refused;
  }

  /** Does the morning's routine or, under a system that prepares, prepares what is wanted. It takes no time. */
  getReady(wanted: WantedSpell[]): void {
    const { system, actor } = this.caster;
    const orders: Draft[] = system.preparing
      ? system.preparing.orders(actor, wanted).map((order) => ({ ...order, ...this.subject }))
      : [{ type: "get-ready", characters: [this.subject.character] }];
    // An order that found no room would find none later.
    const refused = new Set<string>();
    for (const order of orders) {
      const key = JSON.stringify(order);
      if (refused.has(key) || this.send(order)) refused.add(key);
      this.finishStudy();
    }
  }

  /** Takes the study in hand as having begun early enough to end now. */
  private finishStudy(): void {
    const { study } = this.character;
    if (!study) return;
    const { clock } = this.table.game;
    this.place({ study: { ...study, began: study.began + clock - study.ends, ends: clock } });
    const scene = openScene(this.table, { dice: (die) => ({ face: this.roll(die), typed: false }) });
    passTime(scene, clock);
    this.table = { ...this.table, game: scene.game };
  }
}
