import { type SystemFile, systemFile } from "@dweomer/events";
import { checkSystem } from "@dweomer/rules/systems/written/check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { type Part, type Path, valueAt, withFields } from "../draft/paths";
import { emptyDraft } from "../draft/starts";
import { additionsAt, endOf, withAdded } from "./additions";
import { addedBy, extrasOf, type Form, fieldsIn, isShown, linesOf } from "./form";
import { formAt } from "./forms";
import { openingsIn, SECTIONS } from "./sections";

const GRID_FIELDS = { numbers: ["rows", "rowLabels", "columns"], words: ["rows.upTo", "rows.text"] };
/** The editor fills these in by itself: they follow a name, or the choice of what to add. */
const AUTOMATIC = /^(version|id|name|key|do|kind)(=|$)/;

function bare(schema: z.ZodType): z.ZodType {
  return schema instanceof z.ZodOptional || schema instanceof z.ZodDefault
    ? bare(schema.unwrap() as z.ZodType)
    : schema;
}

function variantsOf(schema: z.ZodType): z.ZodType[] {
  const inner = bare(schema);
  return inner instanceof z.ZodUnion ? (inner.options as z.ZodType[]).flatMap(variantsOf) : [inner];
}

function partsOf(schema: z.ZodType): z.ZodObject[] {
  const list = bare(schema);
  return list instanceof z.ZodArray
    ? variantsOf(list.element as z.ZodType).filter((each) => each instanceof z.ZodObject)
    : [];
}

/** All that a schema can say, short of its lists of parts: "max", "lasts.amount", "lasts.unit=days". */
function sayable(schema: z.ZodType, at: string[], lists: string[]): string[] {
  return variantsOf(schema).flatMap((variant) => {
    if (lists.includes(at.join("."))) return [];
    if (variant instanceof z.ZodEnum) return variant.options.map((value) => `${at.join(".")}=${value}`);
    const objects = variant instanceof z.ZodObject ? [variant] : partsOf(variant);
    if (objects.length === 0) return at.join(".");
    return objects.flatMap(({ shape }) =>
      Object.entries(shape).flatMap(([key, each]) => sayable(each, [...at, key], lists)),
    );
  });
}

/** All that can be reached from a part by its menu and its choices, in the same notation. */
function editable(form: Form, file: SystemFile, path: Path, seen = new Set<string>()): Set<string> {
  const spot = { file, path, part: valueAt(file, path) as Part };
  function reach(name: string, fields: Part): void {
    if (seen.has(name)) return;
    seen.add(name);
    editable(form, withFields(file, path, fields), path, seen);
  }
  for (const field of linesOf(form, spot).flatMap(fieldsIn)) {
    const blank = form.blanks[field];
    expect(blank, `a blank for ${field}`).toBeDefined();
    seen.add(field);
    const options = blank?.kind === "choice" && field !== "do" ? blank.options(spot, []) : [];
    for (const { value } of options) reach(`${field}=${value}`, field.includes(".") ? {} : { [field]: value });
  }
  for (const clause of extrasOf(form, spot).filter((each) => !isShown(each, spot))) {
    const added = addedBy(clause, spot);
    for (const [field, value] of Object.entries(added)) if (value === true) seen.add(field);
    reach(`offer ${clause.offer}`, added);
  }
  return seen;
}

function gapsIn(schema: z.ZodType, file: SystemFile, list: Path): string[] {
  const path = endOf(file, list);
  return partsOf(schema).flatMap((variant) => {
    const drafts = additionsAt(list)
      .map((addition) => withAdded(file, path, addition))
      .filter((draft) =>
        ["do", "kind"].every((tag) => variant.shape[tag]?.safeParse(valueAt(draft, [...path, tag])).success ?? true),
      );
    const [draft] = drafts;
    const kind = variant.shape.do?.value ?? variant.shape.kind?.value ?? "";
    const endsSpell = ["works", "fails"].includes(kind) && list[0] !== "release";
    if (!draft) return endsSpell ? [] : `${list.join(".")} cannot be given a ${kind || "part"}`;

    const formOf = (each: SystemFile) => formAt(path, valueAt(each, path) as Part);
    const { lists = [], grid } = formOf(draft);
    const reached = new Set([
      ...drafts.flatMap((each) => [...editable(formOf(each), each, path)]),
      ...(grid ? GRID_FIELDS[grid] : []),
    ]);
    const gaps = sayable(variant, [], lists).filter((each) => !reached.has(each) && !AUTOMATIC.test(each));
    // Steps are the same at every depth.
    const inner = list.filter((key) => key === "steps").length > 0 && list.at(-1) === "steps" ? [] : lists;
    return [
      ...gaps.map((gap) => `${list.join(".")} ${kind} ${gap}`),
      ...inner.flatMap((key) => gapsIn(variant.shape[key], draft, [...path, key])),
    ];
  });
}

const START = withFields(emptyDraft().file, [], {
  pools: [{ name: "slots", max: "2", perLevel: true }],
  costs: [{ what: "slots", amount: "1", at: "release" }],
});

function gapsOf(schema: z.ZodObject): string[] {
  const lists = SECTIONS.flatMap((section) => section.lists);
  const reached = new Set(SECTIONS.flatMap(({ form }) => (form ? [...editable(form, START, [])] : [])));
  const own = sayable(schema, [], lists).filter((each) => !reached.has(each) && !AUTOMATIC.test(each));
  return [...own, ...[...new Set(lists)].flatMap((list) => gapsIn(schema.shape[list], START, [list]))];
}

describe("the editor's sentences", () => {
  test("can say everything that a system's file can", () => {
    expect(gapsOf(systemFile)).toEqual([]);
  });

  test("are found wanting when the file gains a field, a choice or a step", () => {
    const [pool] = partsOf(systemFile.shape.pools);
    const wider = systemFile.extend({
      motto: z.string(),
      pools: z.array(pool.extend({ leaks: z.boolean(), look: z.enum(["gauge", "candle"]) })),
      release: z.array(z.strictObject({ do: z.literal("vanish") })),
    });
    expect(gapsOf(wider)).toEqual(["motto", "pools  look=candle", "pools  leaks", "release cannot be given a vanish"]);
  });

  test.each(SECTIONS.flatMap((section) => openingsIn(START, section)))(
    "start “$offer” as a rule that works, but for its empty blanks",
    (opening) => {
      const once = withAdded(emptyDraft().file, [opening.path[0] ?? "", 0], opening);
      const twice = withAdded(once, endOf(once, opening.path.slice(0, 1)), opening);
      expect(checkSystem(twice).problems.filter(({ path }) => valueAt(twice, path) !== "")).toEqual([]);
    },
  );

  test("start conditions, recovery and a deed's price as rules that work, where the first pool is of slots", () => {
    const lists = [["conditions"], ["triggers"], ["triggers"], ["deeds"], ["deeds", 0, "costs"]];
    const file = lists.reduce((draft, list) => withAdded(draft, endOf(draft, list), additionsAt(list)[0]), START);
    expect(checkSystem(file).problems).toEqual([]);
  });
});
