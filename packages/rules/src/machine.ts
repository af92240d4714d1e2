import type { Activity } from "@dweomer/events/terms";
import { setup, transition } from "xstate";

export const MOVES = [
  "activate",
  "focus",
  "release",
  "falter",
  "resolve",
  "cancel",
  "interrupt",
  "sleep",
  "wake",
  "study",
  "finish",
  "collapse",
  "recover",
  "die",
  "revive",
] as const;
export type Move = (typeof MOVES)[number];

/** An activity, or the instant inside a release when its checks are rolled. No entry ever ends there. */
export type Phase = Activity | "releasing";

/**
 * What a character can do (C4, C5). It has no context and no timers: the game holds its value, and deadlines are
 * game-clock times. Stored logs are replayed through it, so a released transition is never removed.
 */
export const characterMachine = setup({ types: { events: {} as { type: Move } } }).createMachine({
  id: "character",
  initial: "idle",
  states: {
    idle: {
      id: "idle",
      on: { activate: "casting", sleep: "sleeping", study: "studying", collapse: "unconscious", die: "dead" },
    },
    casting: {
      initial: "activated",
      states: {
        activated: { on: { focus: "focused", cancel: "#idle", interrupt: "#idle" } },
        focused: { on: { release: "releasing", cancel: "#idle", interrupt: "#idle" } },
        releasing: { on: { resolve: "#idle", falter: "focused" } },
      },
    },
    sleeping: { on: { wake: "idle" } },
    studying: { on: { finish: "idle", cancel: "idle" } },
    unconscious: { on: { recover: "idle", collapse: "unconscious", die: "dead" } },
    dead: { on: { revive: "idle" } },
  },
});

const CASTING_PHASES: Phase[] = ["activated", "focused", "releasing"];

/** The machine is finite, so each of its answers is worked out once. */
const answers = new Map<`${Phase} ${Move}`, Phase | undefined>();

function ask(phase: Phase, move: Move): Phase | undefined {
  const from = characterMachine.resolveState({ value: CASTING_PHASES.includes(phase) ? { casting: phase } : phase });
  if (!from.can({ type: move })) return undefined;
  const [{ value }] = transition(characterMachine, from, { type: move });
  return typeof value === "string" ? value : value.casting;
}

function answer(phase: Phase, move: Move): Phase | undefined {
  const question = `${phase} ${move}` as const;
  if (!answers.has(question)) answers.set(question, ask(phase, move));
  return answers.get(question);
}

export function can(phase: Phase, move: Move): boolean {
  return answer(phase, move) !== undefined;
}

/** Throws on an illegal move, which XState alone would ignore. */
export function step(phase: Phase, move: Move): Phase {
  const next = answer(phase, move);
  if (!next) throw new Error(`A character who is ${phase} cannot ${move}.`);
  return next;
}
