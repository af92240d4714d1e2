import { numberColumn, type RuleTable } from "../../engine/rulebook/rule-table";
import { HIGHEST_TARGET } from "./tables";

export const CANTRIPS: RuleTable = {
  id: "spirit.cantrips",
  title: "Cantrips",
  rule: "SR2",
  hint: "This list is ours. A changed target holds for everyone with that cantrip, unless you set one for them.",
  rowHead: "Cantrip",
  columns: [
    { kind: "text", label: "Name" },
    numberColumn("Target", 1, HIGHEST_TARGET),
    { kind: "text", label: "What it does" },
  ],
  cells: [
    ["Candle Thumb", 7, "Your thumb burns like a candle for a turn, and can light a wick or tinder."],
    ["Clean Slate", 7, "Mud, blood and ink slide off one person or one table's worth of things."],
    ["Hearth Breath", 7, "One breath warms a meal, dries a cloak or thaws a lock."],
    ["Needle North", 7, "Any sliver laid on your palm swings round to point north."],
    ["Snuff", 7, "One flame within 30 feet, no larger than a torch's, goes out."],
    ["Borrowed Voice", 8, "Your next dozen words come from any spot that you can see within 30 feet."],
    ["Ghost Chalk", 8, "Your finger leaves a mark that only those you name can see. It lasts a week."],
    ["Stitch", 8, "A tear or crack no longer than your hand closes, leaving a silver seam."],
    ["Taster's Tongue", 8, "You know whether a dish or a drink would do harm, though not how."],
    ["Moth Errand", 8, "A moth carries one whispered sentence to someone you know within 300 feet."],
    ["Third Hand", 9, "Something no heavier than a mug drifts up to 20 feet, at a stroll."],
    ["Cat's Tread", 9, "One creature's footsteps make no sound for 6 rounds."],
    ["Prickling Thumbs", 9, "You learn whether the thing in your hands is enchanted."],
    ["Staunch", 9, "A wound that you touch stops bleeding. It restores no hit points."],
    ["Last Echo", 9, "A room repeats the last loud sound that was made in it today."],
    ["Wasp of Sparks", 10, "A spark stings one creature within 30 feet for 1d3 damage."],
    ["Stubborn Latch", 10, "A door or lid within 10 feet sticks fast until somebody forces it."],
    ["Turn the Blow", 10, "The next attack on you before the end of the next round is at −2."],
    ["Heavy Lids", 10, "One creature of up to 2 Hit Dice saves, or yawns away its next action."],
    ["Salt Line", 10, "Vermin and the least of the undead must save to cross a 5-foot line for a turn."],
  ],
};

function d20Table(id: string, title: string, hint: string, entries: string[]): RuleTable {
  const columns: RuleTable["columns"] = [{ kind: "text", label: "What happens" }];
  return { id, title, rule: "SR2", hint, rowHead: "d20", columns, cells: entries.map((entry) => [entry]) };
}

export const MISHAPS = d20Table("spirit.mishaps", "Mishaps", "Read on a natural 1. These are ours.", [
  "The cantrip goes down the wrong way. Take 1d4 damage and cough blue smoke.",
  "Every flame within 30 feet leans towards you, then goes out.",
  "Your voice leaves to finish the spell elsewhere. It is back in a turn, out of breath.",
  "It works perfectly, on the last target that you would have chosen.",
  "A bell that nobody can see tolls three times. Check for wandering monsters.",
  "Your hands swap jobs. Attacks and delicate work are at −2 for a turn.",
  "Every knot and buckle on you comes politely undone.",
  "Your shadow takes fright, and hides behind someone else until dawn.",
  "A day's rations sprout, flower and go to seed in your pack.",
  "You sneeze a live frog. It disapproves of you, loudly, and follows for an hour.",
  "Frost seals your eyelids. You are blind until the end of the next round.",
  "You glow like a lantern for a turn, and no cloak will cover it.",
  "The words stay stuck in your teeth. That cantrip is useless until you have slept.",
  "The floor forgets you for an instant. You sink to the ankles, and need a round to pull free.",
  "For a turn, you say aloud whatever you were only going to think.",
  "A rain cloud the size of a hat takes up station over you for an hour. Mind the scrolls.",
  "1d6 of your coins turn into beetles and make for the nearest crack.",
  "Your hair stands on end and points at the best-hidden member of the party.",
  "You smell deliciously of roast goose until you bathe. Beasts notice.",
  "Something a long way off stops what it is doing, and learns your name.",
]);

export const BOONS = d20Table("spirit.boons", "Boons", "Read on a natural 20. These are ours.", [
  "The spell pays its own way. Regain 1 spirit.",
  "It is in no hurry to leave, and lasts twice as long.",
  "It has a twin. Choose a second target.",
  "It reaches anything that you can see.",
  "You cast it with an eyebrow. Nobody can tell that it was you.",
  "Warmth runs back up your arm. Heal 1d4 hit points, though not burned ones.",
  "An echo lingers. Cast it again next round with no roll and no cost.",
  "For one heartbeat, every hidden door within 20 feet is edged in gold.",
  "Leftover magic settles on your shoulders. Your armour class is 2 better for a turn.",
  "A friend catches a spark of it, and adds 2 to their next roll.",
  "It is so handsomely done that the next reaction roll towards you is at +2.",
  "A mote of light adopts you, and serves as a candle until dawn.",
  "The spell comes back with gossip. Ask the DM one yes-or-no question about this place.",
  "It comes out twice as large, as loud or as strong: you choose.",
  "Your feet stay an inch off the ground for a turn. You leave no tracks and press no plates.",
  "You feel as though you had just had an excellent dinner, and need no other today.",
  "The nearest foe sees something vast standing behind you, and checks morale.",
  "For an hour you understand the small talk of mice and birds.",
  "Luck is left under your fingernails. Roll one failed save again before you next sleep.",
  "At last you see how it was meant to go. This cantrip's target is 1 lower for good.",
]);
