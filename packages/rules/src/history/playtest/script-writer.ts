import type { CharacterEvent, Command, Draft } from "@dweomer/events";
import { HOUR } from "@dweomer/events";
import type { SeenMoment } from "../../audience/secrets/seen-moment";
import type { CasterRef } from "../../engine/scene/caster-ref";
import type { SeenOpen } from "../../engine/scene/seen";
import type { Table } from "../../engine/scene/table";
import { withCharacter } from "../../engine/state/game";
import { is } from "../../engine/statechart/activity";
import { openScene } from "../../features/open-scene";
import { gaugesOf } from "./gauges";
import type { Subject } from "./sandbox";
import { emptied } from "./setting";
import type { Entrance, PlayedAttempt, PlayedPoint, Step } from "./steps";

const ENDINGS = {
  "cast.released": "released",
  "cast.failed": "failed",
  "cast.interrupted": "interrupted",
  "cast.cancelled": "cancelled",
} as const;

/** One line of the log as its reader sees it, with the table whose rules were then in force. */
export interface Line {
  seen: SeenMoment;
  command: Partial<Command> | undefined;
  table: Table;
}

/** What the events so far say of the rest of their line. */
interface Context extends Line {
  /** The DM is setting the caster's numbers. */
  ruled: boolean;
  /** What now befalls the caster's body is their system's doing, and so would not be another's. */
  bySystem: boolean;
  /** A waking that the curves have yet to show. They wait for whatever it gives, and no longer. */
  wokeAt?: number;
}

/** Turns what a reader saw one caster do and suffer into steps that can be played under any system. */
export class ScriptWriter {
  readonly steps: Step[] = [];
  readonly attempts: PlayedAttempt[] = [];
  readonly points: PlayedPoint[] = [];
  private entrance: Entrance | undefined;
  private clock = 0;

  constructor(private readonly subject: Subject) {}

  /** Starts the imagined caster from the real one. `inHand` is for a casting that no step so far has begun. */
  enter(character: SeenOpen, table: Table, inHand: boolean): void {
    const game = emptied(table.game);
    const begun = character.casting?.as === this.subject.as && inHand ? character.casting : undefined;
    const entering = begun ? { ...character, casting: undefined, activity: "idle" as const } : character;
    const round = character.fighter && table.game.combat?.round;
    const toCome = { next: this.attempts.length, nextPoint: this.points.length };
    this.clock = game.clock;
    this.entrance = { kind: "enter", character: entering, game, round, rolls: [], ...toCome };
    this.steps.push(this.entrance);
    if (!begun) return;
    const { as: _as, spell, paid: _paid, paidToActivate: _first, timing: _timing, ...manner } = begun;
    this.activate({ spell, manner }, character);
    if (is(character, "focused")) this.steps.push({ kind: "focus" });
  }

  /** Adds a point to the curves. */
  look(character: SeenOpen, table: Table, clock: number): void {
    this.wait(clock);
    this.steps.push({ kind: "look" });
    this.points.push({ clock, asleep: is(character, "asleep"), gauges: gaugesOf(this.casterOf(character, table)) });
  }

  follow(line: Line): void {
    const { seen, command } = line;
    const isOwnDeed = command?.type === "act" || command?.type === "study";
    const context: Context = {
      ...line,
      ruled: false,
      bySystem: isOwnDeed && command.character === this.subject.character,
    };
    this.entrance?.rolls.push(...seen.rolls.filter(({ who }) => who === this.subject.character));
    for (const step of seen.steps) {
      if (step.event.type === "combat.ended") this.send({ type: "end-combat" });
      if (step.of !== "open" || step.event.character !== this.subject.character) continue;
      this.showWaking(step.character, step.clock, context);
      context.bySystem ||= step.clock > seen.before().game.clock;
      this.followCasting(step.event, step.character, step.clock, context);
      this.followBody(step.event, step.character, step.clock, context);
    }
    const after = seen.after.game.characters[this.subject.character];
    if (after?.sight === "open") this.showWaking(after, seen.after.game.clock, context);
  }

  private showWaking(character: SeenOpen, clock: number, context: Context): void {
    if (context.wokeAt === undefined || context.wokeAt === clock) return;
    this.look(character, context.table, context.wokeAt);
    context.wokeAt = undefined;
  }

  /** Notes a line's attempts and points, and gives it no steps. The next entrance takes them as they were played. */
  passOver(line: Line): void {
    const { length } = this.steps;
    this.follow(line);
    this.steps.length = length;
  }

  private casterOf(character: SeenOpen, table: Table): CasterRef {
    const game = withCharacter(emptied(table.game), character);
    return openScene({ ...table, game }).caster(character.id, this.subject.as);
  }

  private wait(until: number): void {
    if (until > this.clock) this.steps.push({ kind: "wait", until });
    this.clock = Math.max(this.clock, until);
  }

  private send(draft: Draft): void {
    this.steps.push({ kind: "send", draft });
  }

  private activate({ spell, manner }: Pick<PlayedAttempt, "spell" | "manner">, { items }: SeenOpen): void {
    const { target: _target, targets: _targets, ...untargeted } = manner;
    const item = items.find(({ id }) => id === manner.scroll);
    this.steps.push({ kind: "activate", attempt: this.attempts.length });
    const point = this.points.length;
    this.attempts.push({ spell, manner: untargeted, item, clock: this.clock, point, outcome: "unfinished" });
  }

  /** Three phases in a row are one command, which is the quicker to decide. */
  private release(push: boolean | undefined): void {
    const [first, second] = this.steps.slice(-2);
    if (first?.kind === "activate" && second?.kind === "focus") this.steps.splice(-2, 2, { ...first, kind: "cast" });
    else this.steps.push({ kind: "release", push });
  }

  private followCasting(event: CharacterEvent, before: SeenOpen, clock: number, context: Context): void {
    const { character } = event;
    if ((event.type === "cast.activated" ? event.as : before.casting?.as) !== this.subject.as) return;
    const push = context.command && "push" in context.command ? context.command.push : undefined;
    switch (event.type) {
      case "cast.activated":
        this.wait(clock);
        this.activate(event, before);
        break;
      case "cast.focused":
        this.wait(clock);
        this.steps.push({ kind: "focus", push });
        break;
      case "release.begun":
        this.wait(clock);
        this.release(push);
        context.bySystem = true;
        break;
      case "cast.interrupted":
      case "cast.cancelled":
        this.wait(clock);
        this.send({ type: event.type === "cast.cancelled" ? "cancel" : "interrupt", character });
        break;
      case "cast.released":
      case "cast.failed": {
        const last = this.steps.findLast(({ kind }) => kind === "cast" || kind === "release");
        if (last?.kind === "cast" || last?.kind === "release") last.persist = true;
      }
    }
    const attempt = this.attempts.at(-1);
    if (attempt && event.type in ENDINGS) attempt.outcome = ENDINGS[event.type as keyof typeof ENDINGS];
  }

  private followBody(event: CharacterEvent, before: SeenOpen, clock: number, context: Context): void {
    if (event.type === "dm.ruled") context.ruled = true;
    const draft = (context.ruled ? this.rulingOf(event) : undefined) ?? this.befallen(event, before, context);
    if (draft) {
      this.wait(clock);
      this.send(draft);
    } else if (event.type === "sleep.began") {
      const need = before.night && before.night.needSeconds / HOUR;
      this.look({ ...before, activity: "sleeping" }, context.table, clock);
      this.steps.push({ kind: "sleep", restful: event.restful, nap: event.nap, need });
    } else if (event.type === "sleep.ended") {
      this.wait(clock);
      this.steps.push({ kind: "wake", next: this.attempts.length });
      context.wokeAt = clock;
    } else if (event.type === "effect.ended" && (event.early || event.unborne)) {
      this.wait(clock);
      this.steps.push({ kind: "end-effect", name: before.effects[event.effect]?.name ?? "" });
    }
  }

  /** What would have happened under any system. An interruption is a step of its own, so no blow here interrupts. */
  private befallen(event: CharacterEvent, before: SeenOpen, { bySystem }: Context): Draft | undefined {
    const { character, as } = this.subject;
    const isOtherClass = before.casting !== undefined && before.casting.as !== as;
    switch (event.type) {
      case "hp.lost":
        return bySystem ? undefined : { type: "damage", character, amount: event.amount, simultaneous: true };
      case "hp.burned":
        return isOtherClass ? { type: "damage", character, amount: event.amount } : undefined;
      case "hp.healed":
        return event.amount > 0 ? { type: "heal", character, amount: event.amount, kind: event.kind } : undefined;
      case "level.changed":
        return event.as === as ? { type: "adjust", character, level: event.level } : undefined;
      case "armour.changed":
        return { type: "adjust", character, armour: event.armour };
      case "book.lost":
      case "book.regained":
        return { type: "adjust", character, hasBook: event.type === "book.regained" };
      case "fighter.joined":
        return { type: "start-combat", characters: [character] };
      case "fighter.left":
        return { type: "end-combat" };
      default:
        return undefined;
    }
  }

  private rulingOf(event: CharacterEvent): Draft | undefined {
    const { character } = this.subject;
    switch (event.type) {
      case "hp.set":
        return { type: "adjust", character, maxHp: event.max, hp: event.now + event.burned };
      case "abilities.changed":
        return { type: "adjust", character, abilities: event.abilities };
      case "character.revived":
      case "character.recovered":
        return { type: "revive", character };
      default:
        return undefined;
    }
  }
}
