import { parseArgs } from "node:util";
import { z } from "zod";
import { simulate } from "./simulate";

const { values } = parseArgs({ options: { from: { type: "string" }, seeds: { type: "string" } } });
const whole = z.coerce.number().int().min(1);
const { from, seeds } = z.object({ from: whole.default(1), seeds: whole.default(10_000) }).parse(values);

console.table(await simulate(from, seeds, (seed) => seed % 100 === 0 && console.log(`Seed ${seed} passed.`)));
console.log(`Seeds ${from} to ${from + seeds - 1} passed.`);
