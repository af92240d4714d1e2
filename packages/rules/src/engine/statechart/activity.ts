import type { Event } from "@dweomer/events";
import {
  type AnyActorScope,
  createEmptyActor,
  getNextTransitions,
  type SnapshotFrom,
  type StateValue,
  transition,
} from "xstate";
import type { ActivityState, Character, InHand } from "../state/character";
import type { ChartedEvent, Consequence, Transition, Upset } from "./events";
import { NOTICES, TRANSITIONS } from "./events";
import type { Tag } from "./machine";
import { characterMachine } from "./machine";

type Snapshot = SnapshotFrom<typeof characterMachine>;

/** A character in the state, or in a view. */
type Doer = Pick<Character, "activity">;

const resting = new Map<ActivityState, { snapshot: Snapshot; accepts: Set<string> }>();

/** The statechart in one of its innermost states, whose ids are the activities. Each is worked out once. */
function chartAt({ activity }: Doer): { snapshot: Snapshot; accepts: Set<string> } {
  const known = resting.get(activity);
  if (known) return known;
  const { path } = characterMachine.getStateNodeById(activity);
  const value = path.slice(0, -1).reduceRight<StateValue>((inner, key) => ({ [key]: inner }), activity);
  const snapshot = characterMachine.resolveState({ value, context: {} });
  const state = { snapshot, accepts: new Set(getNextTransitions(snapshot).map(({ eventType }) => eventType)) };
  resting.set(activity, state);
  return state;
}

function activityIn(value: StateValue): ActivityState {
  return typeof value === "string" ? (value as ActivityState) : activityIn(Object.values(value)[0] as StateValue);
}

export function is(character: Doer, tag: Tag): boolean {
  return chartAt(character).snapshot.hasTag(tag);
}

export function can(character: Doer, type: Transition): boolean {
  return chartAt(character).accepts.has(type);
}

const CHARTED = new Set<string>([...TRANSITIONS, ...NOTICES]);

export function isCharted(event: Event): event is ChartedEvent {
  return CHARTED.has(event.type);
}

/** Stored events only assign, so they share one scope. XState's `transition` builds a new one, at four times the cost. */
const inert = createEmptyActor();
const ignore = (): void => {};
const SCOPE: AnyActorScope = {
  self: inert,
  system: inert.system,
  id: inert.id,
  sessionId: inert.sessionId,
  logger: ignore,
  defer: ignore,
  emit: ignore,
  stopChild: ignore,
  actionExecutor: ignore,
};

/** Puts a stored event through the statechart. It throws on an illegal transition, which XState alone would ignore. */
export function advanceChart(character: Character, event: ChartedEvent, clock: number): Character {
  const { snapshot, accepts } = chartAt(character);
  if (!accepts.has(event.type)) {
    if (NOTICES.some((type) => type === event.type)) return character;
    throw new Error(`"${event.type}" cannot befall a character who is ${character.activity}.`);
  }
  const { casting, lastCast, night, restedDay, restedAt, study, wakesAt } = character;
  const context: InHand = { casting, lastCast, night, restedDay, restedAt, study, wakesAt };
  const next = characterMachine.transition({ ...snapshot, context }, { clock, ...event }, SCOPE);
  return { ...character, ...next.context, activity: activityIn(next.value) };
}

/** What an upset does to a character, in order. */
export function consequencesOf(character: Doer, upset: Upset): Consequence[] {
  const { snapshot, accepts } = chartAt(character);
  if (!accepts.has(upset.type)) return [];
  const [, actions] = transition(characterMachine, snapshot, upset);
  return actions.map(({ type }) => type as Consequence);
}
