import { describe, expect, test } from "vitest";
import { refusalOf, seatCaster } from "../../testing/slotted-casters";

describe.each(["slots", "blanks"])("with %s", (system) => {
  test("BL4: a prepared spell costs one slot and nothing else", () => {
    const ysolde = seatCaster(system, { prepared: ["Web", "Web"] });
    const { pools } = ysolde;
    expect(ysolde.way("Web")).toEqual({
      label: "Prepared",
      intent: { reversed: false },
      price: {},
      note: "2 prepared",
    });
    expect(ysolde.sheet.reasons.wizard.prices.Web).toEqual([
      { text: "Prepared, it costs only its 2nd-level slot", rule: "BL4" },
    ]);
    ysolde.cast("Web");
    expect(ysolde.table.told()).toBe("Ysolde releases Web.");
    expect(JSON.stringify(ysolde.table.line().sums)).toContain("Web: 2 − 1 = 1 prepared");
    ysolde.cast("Web");
    expect(ysolde.pools).toEqual(pools);
    expect(refusalOf(ysolde, "cast", { spell: "Web" })).toBe("not-prepared: Ysolde does not have Web prepared.");
    expect(ysolde.way("Web").barred).toBe("Ysolde does not have Web prepared.");
  });

  test.each([
    [["cancel"], "1 prepared"],
    [["focus", "cancel"], "1 prepared"],
    [["interrupt"], undefined],
    [["focus", "interrupt"], undefined],
  ])("BL4: after %j the spell's note is %s", (commands, note) => {
    const ysolde = seatCaster(system, { prepared: ["Web"] });
    ysolde.send("activate", { spell: "Web" });
    for (const type of commands) ysolde.send(type);
    expect(ysolde.way("Web").note).toBe(note);
  });

  test("C5: a slot holds the form that was prepared", () => {
    const ysolde = seatCaster(system, { prepared: [{ name: "Enlarge", reversed: true }, "Knock"] });
    expect(ysolde.caster.spells.Enlarge.ways).toEqual({
      reversed: { label: "Reversed", intent: { reversed: true }, price: {}, note: "1 prepared" },
    });
    expect(ysolde.refused("cast", { spell: "Enlarge" })).toBe("not-prepared");
    expect(refusalOf(ysolde, "cast", { spell: "Knock", reversed: true })).toContain("have Knock reversed prepared");
    ysolde.cast("Enlarge", { reversed: true });
    expect(ysolde.refused("cast", { spell: "Enlarge", reversed: true })).toBe("not-prepared");
  });

  test("C14: a forced spell that was not prepared takes no other's slot", () => {
    const ysolde = seatCaster(system, { prepared: ["Knock"] });
    expect(ysolde.cast("Web", { force: true })).toContain("cast.released");
    expect(JSON.stringify(ysolde.table.line())).not.toContain("prepared");
    expect(ysolde.way("Knock").note).toBe("1 prepared");
  });

  test("C14: a slot that the DM takes away in mid-casting stops the release", () => {
    const ysolde = seatCaster(system, { prepared: ["Web"] });
    ysolde.send("activate", { spell: "Web" });
    ysolde.adjust({ tallies: { "spell:Web": 0 } });
    expect(ysolde.refused("focus")).toBe("not-prepared");
    expect(ysolde.send("interrupt")).toContain("cast.interrupted");
  });
});
