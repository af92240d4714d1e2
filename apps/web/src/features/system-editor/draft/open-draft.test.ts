import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { hasChanges, keptDraft } from "./drafts";
import { openDraft } from "./open-draft";
import { emptyDraft, finished } from "./starts";

const { file } = emptyDraft();
const named = (name: string) => ({ ...file, name });
let isFull = false;

beforeEach(() => {
  const items = new Map<string, string>();
  isFull = false;
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items.get(key) ?? null,
    setItem(key: string, value: string) {
      if (isFull) throw new DOMException("Full", "QuotaExceededError");
      items.set(key, value);
    },
  });
});
afterEach(() => void vi.unstubAllGlobals());

test("what is typed in one blank is undone in one step, and can be redone", () => {
  const draft = openDraft("table", "key", { file });
  for (const name of ["E", "Em"]) draft.change(named(name), "name");
  draft.endTyping();
  draft.change(named("Ember"), "name");
  const names = [draft.undo, draft.undo, draft.undo, draft.redo].map((step) => {
    step();
    return keptDraft("table", "key")?.file.name;
  });
  expect(names).toEqual(["Em", file.name, file.name, "Em"]);
});

test("a draft that the browser has no room for says so, and goes on", () => {
  const draft = openDraft("table", "key", { file });
  isFull = true;
  draft.change(named("Ember"));
  expect(draft.state.get()).toMatchObject({ kept: false, file: { name: "Ember" } });
});

test("a new system takes an id that no other has, and keeps it once it is used", () => {
  const used = finished({ file: named("Fatigue") }, ["fatigue"]);
  expect(used.id).toBe("fatigue-2");
  expect(hasChanges({ file: used, base: used })).toBe(false);
  expect(finished({ file: named("Ember"), base: used }, ["fatigue", "fatigue-2"]).id).toBe("fatigue-2");
});
