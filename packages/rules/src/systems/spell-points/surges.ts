import type { RuleTable } from "../../engine/rulebook/rule-table";

export const FACES_TO_A_SURGE = 5;

const ENTRIES = [
  "The spell leaves by the wrong door. The caster's ears pour violet smoke for a turn, and hear nothing.",
  "Every flame within 60 feet leans towards the caster, bows, and goes out.",
  "The caster's shadow finishes the gestures alone, then sulks ten feet behind until dawn.",
  "Down becomes a matter of opinion. For a round, loose things within 20 feet fall gently to the ceiling.",
  "The last word of the spell sticks. It is all that the caster can say for 1d4 rounds.",
  "Frost races out for 30 feet, in the pattern of the caster's handwriting. Anyone who runs on it falls.",
  "Every buckle, knot and latch within 15 feet comes politely undone.",
  "The caster dreams tomorrow's dream now, standing up, and misses the next round.",
  "A hundred pale moths burst from the caster's sleeves and hide everything within 10 feet for 1d4 rounds.",
  "The caster and the nearest creature trade voices until one of them sleeps.",
  "A bell that is not there tolls once for each level of the spell. Everything within a mile hears it.",
  "The caster's bones shine through the skin, as bright as a torch, for an hour.",
  "It rains warm ink for a round, 20 feet across. Open books and maps gain remarks in the margins.",
  "The caster arrives 1d6 × 5 feet away in a random direction. The caster's boots stay where they were.",
  "Every coin within 30 feet shouts the name of its last owner.",
  "Brambles spring from the ground and hold the caster's ankles until they are cut. The berries are excellent.",
  "The caster looks sixty years older until the next sunrise, and has the knees to match.",
  "Something vast and far away looks up. For a day, every mirror and puddle shows its eye.",
  "The last six seconds happen again, exactly as before. Everyone notices, and nobody can help it.",
  "The spell curls up in the caster's pocket as a warm glass egg. It hatches when the DM pleases.",
];

export const SURGES: RuleTable = {
  id: "spell-points.surges",
  title: "Surges",
  rule: "SP8",
  hint: "Read after a psychospasm. These are Dweomer's own, and the DM applies what they say.",
  rowHead: "d100",
  rows: ENTRIES.map((_, index) => `${index * FACES_TO_A_SURGE + 1} to ${(index + 1) * FACES_TO_A_SURGE}`),
  columns: [{ kind: "text", label: "What happens" }],
  cells: ENTRIES.map((entry) => [entry]),
};
