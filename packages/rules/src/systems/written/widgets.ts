import { listed, ordinal, type SystemPart, type Tone, type Widget } from "@dweomer/events";
import { conditionsIn, marksOn } from "./conditions";
import { type Formulas, orElse } from "./formulas";
import { lockedText, locksOn, untilText } from "./locks";
import type { WrittenCaster } from "./memory";
import { countsOf } from "./own-words";
import { labelOf } from "./parts";
import { highestLevel, type PoolSlot, poolSlots } from "./pools";

/** A pool of up to this many is drawn as beads. */
const MOST_BEADS = 12;

const TONES: Tone[] = ["mana", "spirit", "slot"];

export function toneOf(pools: SystemPart<"pools">[], pool: SystemPart<"pools">): Tone {
  const place = pools.filter((each) => !each.rises).indexOf(pool);
  return pool.rises ? "strain" : (TONES[place % TONES.length] ?? "mana");
}

function poolWidget(formulas: Formulas, caster: WrittenCaster, { pool, key, level }: PoolSlot): Widget {
  const rises = pool.rises || undefined;
  const small = rises || pool.perLevel ? "pips" : "beads";
  const marks = marksOn(formulas, caster, key);
  return {
    kind: pool.look ?? (caster.pool(key).max <= MOST_BEADS && !marks ? small : "gauge"),
    pool: key,
    label: level === undefined ? labelOf(pool) : `${ordinal(level)} ${labelOf(pool).toLowerCase()}`,
    tone: toneOf(formulas.file.pools, pool),
    rises,
    marks,
  };
}

/** "Corruption: 3", "Powers used: 6th, 7th ×2" or "Prepared: Sleep ×2, Web". Nothing while it is all 0. */
function counterText(caster: WrittenCaster, counter: SystemPart<"counters">): string | undefined {
  const counts = Object.entries(countsOf(caster, counter)).map(([slot, count]) => {
    if (counter.per === "caster") return count;
    return `${counter.per === "level" ? ordinal(Number(slot)) : slot}${count > 1 ? ` ×${count}` : ""}`;
  });
  return counter.hidden || counts.length === 0 ? undefined : `${labelOf(counter)}: ${counts.join(", ")}`;
}

/** "Lost until dawn: Sleep and Web" */
function lockTexts(caster: WrittenCaster): string[] {
  const groups = new Map<string, string[]>();
  for (const [lock, until] of locksOn(caster)) {
    const end = untilText(caster, until);
    groups.set(end, [...(groups.get(end) ?? []), lockedText(lock)]);
  }
  return [...groups].map(([end, lost]) => `Lost ${end}: ${listed(lost)}`);
}

function readoutWidget(formulas: Formulas, caster: WrittenCaster, readout: SystemPart<"readouts">): Widget | undefined {
  const scope = { caster };
  if (!formulas.holds(readout.when, scope)) return undefined;
  const text = formulas.words(readout.text, scope);
  if (readout.chance === undefined) return { kind: "notice", text };
  const chance = formulas.share(readout.chance, scope);
  return { kind: "chance", chance, text, working: formulas.words(readout.working ?? "", scope) };
}

/** A card is drawn whatever fails, and says what did. */
export function widgetsOf(formulas: Formulas, caster: WrittenCaster): Record<string, Widget> {
  const { counters, conditions, readouts } = formulas.file;
  const widgets: Record<string, Widget> = {};
  const minding = (work: () => unknown): void => {
    orElse(work, (text) => {
      widgets["rule failure"] ??= { kind: "notice", text, warning: true };
    });
  };

  minding(() => highestLevel(formulas, caster));
  for (const slot of poolSlots(formulas, caster)) {
    if (slot.key in caster.state.pools) widgets[slot.key] = poolWidget(formulas, caster, slot);
    // A table of slots may stop short of the levels that are out of reach.
    if ((slot.level ?? 0) > caster.reachedLevel) continue;
    minding(() => formulas.number(slot.pool.max, { caster, level: slot.level }));
  }
  for (const condition of conditions) minding(() => formulas.holds(condition.while, { caster }));
  for (const { name, text } of conditionsIn(formulas, { caster })) {
    widgets[`condition ${name}`] = { kind: "notice", text: text ? `${name}: ${text}` : name, warning: true };
  }
  for (const counter of counters) {
    const text = counterText(caster, counter);
    if (text) widgets[`counter ${counter.name}`] = { kind: "notice", text };
  }
  for (const [index, text] of lockTexts(caster).entries()) widgets[`lock ${index}`] = { kind: "notice", text };
  for (const [index, readout] of readouts.entries()) {
    minding(() => {
      const widget = readoutWidget(formulas, caster, readout);
      if (widget) widgets[`readout ${index}`] = widget;
    });
  }
  return widgets;
}
