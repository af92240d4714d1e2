import { CircleAlert, Plus } from "lucide-react";
import { type ReactNode, useId } from "react";
import { flushSync } from "react-dom";
import { type Editing, useEditing } from "../blanks/editing";
import { drawnAt, focusAt } from "../blanks/focus";
import { RuleMenu } from "../blanks/rule-menu";
import { pathKey } from "../draft/paths";
import { isEmpty, openingsIn, pathsIn, type Section, sectionAt } from "../sentences/sections";
import { addingItems, extraItems, ICON_BUTTON, OFFER } from "./menus";
import { Problems } from "./problems";
import { RuleView, rulesAt } from "./rule-view";

export function sectionId({ title }: Section): string {
  return `section-${title.replace(" ", "-")}`;
}

/** The mark beside a section's name while anything in it is wrong. */
export function ProblemMark({ section }: { section: Section }): ReactNode {
  const { file, problems }: Editing = useEditing();
  const isFaulty = problems.some(({ path }) => sectionAt(file, path) === section);
  return (
    isFaulty && (
      <CircleAlert role="img" aria-hidden={false} aria-label="has a problem" className="size-4 shrink-0 text-hp" />
    )
  );
}

export function SectionView({ section, onEnter }: { section: Section; onEnter(): void }): ReactNode {
  const editing = useEditing();
  const { file, problems } = editing;
  const heading = useId();
  const shown = pathsIn(file, section).map(pathKey);
  const rules = section.lists
    .flatMap((list) => rulesAt(file, [list]))
    .filter(({ path }) => shown.includes(pathKey(path)));
  const own = section.form && { file, part: file, path: [], form: section.form };
  const adding = addingItems(editing, openingsIn(file, section));
  const extras = own ? extraItems(editing, own) : [];
  const [usual] = [...adding, ...extras];
  const [first, ...others] = adding;
  const groups =
    section.title === "Outcomes" && first
      ? [{ items: [first] }, { title: "Whatever the outcome", items: others }]
      : [{ items: adding }, { items: extras }];
  const plus = (
    <button
      type="button"
      aria-label={`Add to ${section.title}`}
      title={`Add to ${section.title}`}
      className={`${ICON_BUTTON} col-start-3 row-start-1 pointer-fine:mt-1.25`}
    >
      <Plus />
    </button>
  );

  function addUsual(): void {
    const next = flushSync(() => usual?.choose());
    if (next) focusAt(next);
  }

  return (
    <section
      id={sectionId(section)}
      aria-labelledby={heading}
      onFocus={onEnter}
      className="grid grid-cols-[6.75rem_minmax(0,1fr)_auto] items-start gap-x-0.5 border-b py-3 last:border-0"
    >
      <div className="flex flex-wrap items-center gap-x-1.5 @max-2xl:col-span-2 @max-2xl:self-center">
        <h2 id={heading} tabIndex={-1} className="font-medium font-serif text-[1.3125rem] leading-9.5 outline-none">
          {section.title}
        </h2>
        <ProblemMark section={section} />
      </div>
      <div className="@container font-serif text-[1.125rem] text-ink-2 @max-2xl:col-span-3">
        {rules.map((rule) => (
          <RuleView key={pathKey(rule.path)} rule={rule} />
        ))}
        {own && <RuleView rule={own} />}
        <Problems
          problems={problems.filter(({ path }) => path.length === 1 && section.lists.includes(String(path[0])))}
        />
        {isEmpty(file, section) && usual && (
          <p className="flex flex-wrap items-center gap-x-3 text-ink-3 italic leading-9.5">
            {section.empty}
            <button type="button" className={OFFER} onClick={addUsual}>
              <Plus /> Add {usual.offer.replace(/^./, (letter) => letter.toLowerCase())}
            </button>
          </p>
        )}
      </div>
      <span className="contents" {...drawnAt(section.lists.slice(0, 1))}>
        <RuleMenu trigger={plus} groups={() => groups} />
      </span>
    </section>
  );
}
