import { burnsAmong, type Refused, refuse, TURN } from "@dweomer/events";
import { systemShockChance } from "../../engine/rulebook/ability-tables";
import { NAME } from "../../engine/system/caster";
import type { Attempt, CastingRules, Offer, Release } from "../../engine/system/casting-rules";
import type { Due } from "../../engine/system/deeds";
import { type Cost, costOf } from "./cost";
import type { ActingMage, Mage, Memory, Noted } from "./memory";
import { INT_CHECK_AFTER_STRAIN } from "./tables";

/** How far a cost goes past what the caster held before activating. */
interface Shortfall {
  mana: number;
  strain: number;
}

function shortfallOf(mage: Mage, { mana, strain }: Cost): Shortfall {
  return { mana: Math.max(0, mana.value - mage.held("mana")), strain: Math.max(0, strain.value - mage.held("strain")) };
}

/** MS6: only a wizard may push, and he needs something left to push with. */
function cannotPush(mage: Mage, short: Shortfall): Refused | undefined {
  if (short.mana === 0 && short.strain === 0) return undefined;
  if (mage.as !== "wizard") {
    return refuse("cannot-afford", `${NAME} is short of ${short.mana ? "mana" : "strain"}, and a bard cannot push.`);
  }
  if (mage.held("mana") > 0 || (short.strain === 0 && mage.held("strain") > 0)) return undefined;
  return refuse("cannot-afford", `${NAME} has no mana, and too little strain to cast from hit points.`);
}

/** Says whether a check on this score passes. */
type Passes = (ability: "con" | "int", penalty: number) => boolean;

interface FinalCost {
  mana: number;
  why: string;
  /** MS9: what goes past the mana held. */
  burned: number;
  works: boolean;
}

/** MS7: casting past one's strain makes the spell dearer. It never stops it. */
function overstrained(mana: number, held: boolean): Pick<FinalCost, "mana" | "why"> {
  return held
    ? { mana: mana + 2, why: `overstrained, it costs ${mana} + 2 = ${mana + 2}` }
    : { mana: mana * 2, why: `overstrained, it costs ${mana} × 2 = ${mana * 2}` };
}

function finalCost(mage: Mage, cost: Cost, short: Shortfall, passes: Passes): FinalCost {
  const held = mage.held("mana");
  let final = { mana: cost.mana.value, why: `the rest of ${cost.mana.value}` };
  if (short.strain > 0) final = overstrained(final.mana, passes("con", short.strain));
  // MS8: reaching past one's mana can lose the spell, which then costs only its level + 1.
  const reaches = short.mana > 0 || (final.mana > held && mage.option(INT_CHECK_AFTER_STRAIN));
  const works = !reaches || passes("int", 0);
  if (!works) final = { mana: cost.level + 1, why: `lost, it costs only ${cost.level} + 1 = ${cost.level + 1}` };
  return { burned: Math.max(0, final.mana - held), works, ...final };
}

const FALLS = [true, false].flatMap((con) => [true, false].map((int) => ({ con, int })));

/** What a push burns, for each way that its checks can fall. A spell that is lost counts only if it burns. */
function possibleBurns(mage: Mage, cost: Cost, short: Shortfall): number[] {
  const finals = FALLS.map((fall) =>
    finalCost(mage, cost, short, (ability, penalty) => fall[ability] && mage.abilities[ability] > penalty),
  );
  return finals.filter(({ works, burned }) => works || burned > 0).map(({ burned }) => burned);
}

function offer(mage: Mage, { spell, forced }: Attempt): Offer {
  const cost = costOf(mage, spell);
  const short = shortfallOf(mage, cost);
  const pushes = !forced && (short.mana > 0 || short.strain > 0);
  const payable = cost.mana.value - short.mana;
  const committed = Math.min(cost.committed, payable);
  const activation = Math.min(1, payable);
  return {
    price: { mana: cost.mana.value, strain: cost.strain.value },
    steps: [...cost.mana.steps, ...cost.strain.steps],
    phases: {
      activate: { mana: activation },
      focus: { mana: committed - activation },
      release: { mana: payable - committed, strain: cost.strain.value - short.strain, hp: forced ? 0 : short.mana },
    },
    barred: cannotPush(mage, short),
    burns: pushes ? burnsAmong(possibleBurns(mage, cost, short)) : undefined,
    risk: pushes && short.strain > 0 ? `${short.strain} short of strain` : undefined,
    chancy: pushes,
  };
}

/** MS9: a wizard who burned hit points, and is still on his feet, may yet faint. */
function systemShock(mage: ActingMage, burned: number): void {
  if (mage.is("fallen")) return;
  const figure = systemShockChance(mage, mage.abilities.con);
  if (mage.dice.checkPercent("system-shock", "System shock", figure - burned, `${figure} − ${burned}`)) return;
  mage.collapse(mage.dice.sum("unconscious", "Turns unconscious", 1, 6) * TURN, "1d6 turns");
}

/** In a fight the roll waits for the end of the round. */
function faceShock(mage: ActingMage, burned: number): void {
  const { round, memory } = mage;
  if (burned <= 0 || mage.is("fallen")) return;
  if (round === undefined) systemShock(mage, burned);
  else
    mage.note(
      { type: "shock-deferred", round, burned: burned + (memory.shock?.burned ?? 0) },
      { why: "System shock waits for the end of the round" },
    );
}

/** Nothing falls due for the dead, so the roll would otherwise lie in wait for a revival. */
export function forgetShock(mage: ActingMage): void {
  if (mage.memory.shock) mage.note({ type: "shock-faced" });
}

export function shockDue(mage: ActingMage): Due | undefined {
  const { shock } = mage.memory;
  if (!shock || shock.round === mage.round) return undefined;
  return {
    at: mage.clock,
    roll: { purpose: "system-shock", label: "system shock" },
    happen() {
      mage.note({ type: "shock-faced" });
      systemShock(mage, shock.burned);
    },
  };
}

function release(mage: ActingMage, { spell, forced }: Attempt): Release {
  const cost = costOf(mage, spell);
  const held = mage.held("mana");
  const roll: Passes = (ability, penalty) =>
    mage.dice.checkAbility(`${ability}-check`, ability, mage.abilities[ability], penalty);
  // C14: a forced casting rolls nothing, and costs only what can be paid.
  const { mana, why, burned, works } = forced
    ? { ...finalCost(mage, cost, { mana: 0, strain: 0 }, () => true), burned: 0 }
    : finalCost(mage, cost, shortfallOf(mage, cost), roll);
  mage.settle("mana", mana, why);
  mage.pay("strain", cost.strain.value);
  mage.burn(burned, `burned: ${mana} − ${held} mana held`);
  return { outcome: works ? "released" : "failed", aftermath: () => faceShock(mage, burned) };
}

export const casting: CastingRules<Memory, Noted> = {
  offer,
  release,
  /** MS5: cancelling loses only what has been paid. An interruption never burns hit points. */
  abandon(mage, { spell }, how) {
    if (how === "cancelled") return;
    const { committed, strain } = costOf(mage, spell);
    mage.settle("mana", committed, `an interruption loses ${committed} in all`);
    mage.pay("strain", strain.value);
  },
};
