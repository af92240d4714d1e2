import { LIMITS } from "@dweomer/events";
import { expect, test } from "vitest";
import { refusal } from "../testing/game";
import { createFairQueue } from "./fair-queue";

test("a lane with one task does not wait for another lane's backlog", async () => {
  const queue = createFairQueue(1);
  const order = [];
  const add = (lane) => queue.run(lane, 0, async () => order.push(lane));
  await Promise.all([..."aaaabcc"].map(add));
  expect(order.join("")).toBe("abcacaa");
});

test("a lane runs one task at a time, and goes on after one that fails", async () => {
  const queue = createFairQueue(8);
  const steps = [];
  async function task() {
    steps.push("begins");
    await new Promise(setImmediate);
    steps.push("fails");
    throw new Error("A fault.");
  }
  await Promise.allSettled([queue.run("a", 0, task), queue.run("a", 0, task)]);
  expect(steps).toEqual(["begins", "fails", "begins", "fails"]);
});

test("a rank that has filled its room neither shuts out nor delays a lower one", async () => {
  const queue = createFairQueue(1);
  const order = [];
  const add = (rank) => queue.run("a", rank, async () => order.push(rank));
  const crowd = Array.from({ length: LIMITS.waitingReads + 2 }, () => add(2));
  await Promise.all([...crowd, add(0)]);
  expect(await crowd.at(-1)).toMatchObject(refusal("too-fast"));
  expect([order.indexOf(0), order.length]).toEqual([1, LIMITS.waitingReads + 2]);
});
