import { type Refused, refuse, type SystemFile, type SystemPart } from "@dweomer/events";
import { NAME } from "../../engine/system/caster";
import type { Formulas } from "./formulas";
import type { WrittenActor } from "./memory";
import { countOf } from "./own-words";
import type { Scope } from "./scope";
import { setCounter } from "./stores";

// A deed that can be done only so many times between full nights.

type Deed = SystemPart<"deeds">;
type Counter = SystemPart<"counters">;

/** As a counter, the DM can set it and a character's file carries it. No counter of the file's has a hyphen. */
function counterFor({ name, label }: Deed): Counter {
  return { name: `uses-${name}`, label: `${label}, times used`, per: "caster", hidden: true };
}

export function countersOfUses({ deeds }: SystemFile): Counter[] {
  return deeds.filter(({ uses }) => uses !== undefined).map(counterFor);
}

export function noUseLeft(formulas: Formulas, deed: Deed, scope: Scope): Refused | undefined {
  if (deed.uses === undefined) return undefined;
  const allowed = formulas.number(deed.uses, scope);
  if (allowed <= 0) return refuse("barred", `${NAME} has no uses of “${deed.label}”.`);
  if (countOf(scope.caster, counterFor(deed), "") < allowed) return undefined;
  return refuse("not-rested", `${NAME} needs a full night before the next “${deed.label}”.`);
}

export function countUse(actor: WrittenActor, deed: Deed): void {
  if (deed.uses === undefined) return;
  const counter = counterFor(deed);
  setCounter(actor, { kind: "counter", counter, slot: "" }, countOf(actor, counter, "") + 1);
}

export function restoreUses(file: SystemFile, actor: WrittenActor): void {
  for (const counter of countersOfUses(file)) setCounter(actor, { kind: "counter", counter, slot: "" }, 0);
}
