import { capitalised } from "@dweomer/events/words";
import { Ellipsis, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { type Editing, useEditing } from "../blanks/editing";
import { type Item, type ItemGroup, RuleMenu } from "../blanks/rule-menu";
import { type Path, withFields } from "../draft/paths";
import { isStepList, withAdded } from "../sentences/additions";
import { extrasOf, type Form, isShown, type Spot, toggled } from "../sentences/form";
import { movesOf, without } from "../sentences/moves";
import { type Opening, openingsAt } from "../sentences/sections";

/** A part, and how it reads. */
export interface Rule extends Spot {
  form: Form;
}

export const ICON_BUTTON =
  "inline-grid size-7 shrink-0 place-items-center rounded-md text-ink-3 transition hover:bg-raised hover:text-ink aria-expanded:bg-raised pointer-coarse:size-11 [&>svg]:size-4";

export function addingItems({ file, change }: Editing, openings: Opening[]): Item[] {
  return openings.map((opening) => ({
    offer: opening.offer,
    choose() {
      change(withAdded(file, opening.path, opening));
      return opening.path;
    },
  }));
}

export function extraItems({ file, change }: Editing, rule: Rule): Item[] {
  return extrasOf(rule.form, rule).map((clause) => ({
    offer: clause.offer ?? "",
    checked: isShown(clause, rule),
    choose() {
      const fields = toggled(clause, rule);
      change(withFields(file, rule.path, fields));
      return [...rule.path, ...Object.keys(fields).slice(0, 1)];
    },
  }));
}

function partItems({ file, change }: Editing, { path, part, form }: Rule): Item[] {
  if (path.length === 0) return [];
  const moves = movesOf(file, path, part).map(({ offer, apply, to }) => ({
    offer,
    choose() {
      change(apply());
      return to;
    },
  }));
  function remove(): Path {
    change(without(file, path));
    return path;
  }
  const isOnlyClass = path[0] === "classes" && file.classes.length === 1;
  return isOnlyClass ? moves : [...moves, { offer: `Remove this ${form.noun}`, choose: remove }];
}

function groupsOf(editing: Editing, rule: Rule, titled: boolean): ItemGroup[] {
  const inner = (rule.form.lists ?? []).map((list) => [...rule.path, list]).filter((list) => !isStepList(list));
  const adding = addingItems(
    editing,
    inner.flatMap((list) => openingsAt(editing.file, list)),
  );
  const items = [
    ...extraItems(editing, rule),
    ...adding.map((item) => ({ ...item, offer: `Add ${item.offer.replace("A", "a")}` })),
  ];
  const whole = partItems(editing, rule);
  return titled ? [{ title: `This ${rule.form.noun}`, items: [...items, ...whole] }] : [{ items }, { items: whole }];
}

/** The ⋯ at the end of a line. A line may hold a step and the outcome that it belongs to: innermost first. */
export function MoreMenu({ rules }: { rules: [Rule, ...Rule[]] }): ReactNode {
  const editing = useEditing();
  const [{ form }] = rules;
  const trigger = (
    <button
      type="button"
      aria-label={`More for this ${form.noun}`}
      title={`More for this ${form.noun}`}
      className={ICON_BUTTON}
    >
      <Ellipsis />
    </button>
  );
  return (
    <RuleMenu trigger={trigger} groups={() => rules.flatMap((rule) => groupsOf(editing, rule, rules.length > 1))} />
  );
}

/** The + after the last of a list of steps. It is spelled out where there is no step yet. */
export function AddStep({ list, spelled }: { list: Path; spelled?: boolean }): ReactNode {
  const editing = useEditing();
  const words = "add a step";
  const trigger = spelled ? (
    <button type="button" aria-label={capitalised(words)} className={OFFER}>
      <Plus /> {words}
    </button>
  ) : (
    <button type="button" aria-label={capitalised(words)} title={capitalised(words)} className={ICON_BUTTON}>
      <Plus />
    </button>
  );
  return (
    <RuleMenu trigger={trigger} groups={() => [{ items: addingItems(editing, openingsAt(editing.file, list)) }]} />
  );
}

/** The look of a blank that is waiting for a whole rule. */
export const OFFER =
  "inline-flex min-h-control items-center gap-1.5 rounded-md border border-edge border-dashed px-2.5 font-sans font-semibold text-ink-2 text-sm not-italic leading-tight hover:bg-raised hover:text-ink pointer-coarse:min-h-11 [&>svg]:size-3.5";
