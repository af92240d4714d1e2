import { type Fact, keptAmong, MOST_EXPLOSIONS, type Pool, withFace } from "../dice/pool";

/** One combination of the facts' values, in their order. */
export interface Reading {
  values: number[];
  chance: number;
}

/** A fall in which only the higher faces are decided. `left` dice show lower ones. */
interface PartFall extends Reading {
  left: number;
  skip: number;
  keep: number;
}

/** Exploding dice are followed until all longer runs together are less likely than this. */
const NEGLIGIBLE = 1e-12;

function choose(all: number, some: number): number {
  let ways = 1;
  for (let taken = 1; taken <= some; taken += 1) ways = (ways * (all - some + taken)) / taken;
  return ways;
}

function chanceOfExactly(hits: number, tries: number, each: number): number {
  return choose(tries, hits) * each ** hits * (1 - each) ** (tries - hits);
}

/** For each number of dice that may show the highest face: how many show another, and the chance of that. */
function* highestFaces({ count, sides, explodes }: Pool): Generator<[dice: number, others: number, chance: number]> {
  let remaining = 1;
  for (let dice = 0; explodes ? dice <= MOST_EXPLOSIONS && remaining > NEGLIGIBLE : dice <= count; dice += 1) {
    // The last of a pool of exploding dice is always one that did not explode.
    const chance = explodes
      ? chanceOfExactly(dice, count + dice - 1, 1 / sides) * (1 - 1 / sides)
      : chanceOfExactly(dice, count, 1 / sides);
    remaining -= chance;
    yield [dice, explodes ? count : count - dice, chance];
  }
  if (!explodes || remaining <= NEGLIGIBLE) return;
  const most = count + MOST_EXPLOSIONS;
  for (let others = 0; others < count; others += 1) {
    yield [most - others, others, chanceOfExactly(most - others, most, 1 / sides)];
  }
}

/**
 * The joint odds of some facts about a pool. It decides how many dice show each face, from the highest down, and merges
 * falls that agree so far. So ten d10 take thousands of steps, where their orderings number ten thousand million.
 */
export function poolOdds(pool: Pool, facts: readonly Fact[], step: () => void): Reading[] {
  const finished = new Map<string, PartFall>();
  let open = new Map<string, PartFall>();

  function place(fall: PartFall, face: number, dice: number, chance: number): void {
    step();
    const skipped = Math.min(dice, fall.skip);
    const kept = Math.min(dice - skipped, fall.keep);
    const values = facts.map((fact, index) => withFace(fact, fall.values[index] ?? 0, face, kept));
    const [left, skip, keep] = [fall.left - dice, fall.skip - skipped, fall.keep - kept];
    const [falls, key] = keep === 0 ? [finished, values.join()] : [open, `${left} ${skip} ${keep} ${values}`];
    falls.set(key, { values, left, skip, keep, chance: fall.chance * chance + (falls.get(key)?.chance ?? 0) });
  }

  for (const [dice, others, chance] of highestFaces(pool)) {
    const left = dice + others;
    if (chance > 0) place({ values: [], chance: 1, left, ...keptAmong(pool, left) }, pool.sides, dice, chance);
  }
  for (let face = pool.sides - 1; face >= 1; face -= 1) {
    const falls = open;
    open = new Map();
    for (const fall of falls.values()) {
      for (let dice = face === 1 ? fall.left : 0; dice <= fall.left; dice += 1) {
        place(fall, face, dice, chanceOfExactly(dice, fall.left, 1 / face));
      }
    }
  }
  return [...finished.values()];
}
