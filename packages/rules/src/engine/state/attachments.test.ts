import { expect, test } from "vitest";
import { attachments } from "./attachments";

test("a value goes with its key alone, and does not show on it", () => {
  const [names, sizes] = [attachments(), attachments()];
  const key = { hp: 4 };
  names.set(key, "first");
  names.set(key, "second");
  expect([names.get(key), sizes.get(key), names.get({ ...key })]).toEqual(["second", undefined, undefined]);
  expect(Reflect.ownKeys(key)).toEqual(["hp"]);
});
