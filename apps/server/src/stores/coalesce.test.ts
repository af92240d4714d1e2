import { expect, test, vi } from "vitest";
import { coalesce } from "./coalesce";

test("calls made during a run share the next one, which follows even a failure", async () => {
  const runs = [];
  const call = coalesce(() => new Promise((resolve, reject) => runs.push({ resolve, reject })));
  const first = call();
  await vi.waitUntil(() => runs.length === 1);
  const later = [call(), call(), call()];
  runs[0].reject(new Error("First run"));
  await expect(first).rejects.toThrow("First run");
  await vi.waitUntil(() => runs.length === 2);
  runs[1].resolve("Second run");
  expect([await Promise.all(later), runs.length]).toEqual([Array(3).fill("Second run"), 2]);
});
