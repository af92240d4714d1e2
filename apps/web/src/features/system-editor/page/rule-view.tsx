import type { SystemFile } from "@dweomer/events";
import type { Problem } from "@dweomer/rules/systems/written/check";
import type { ReactNode } from "react";
import { useEditing } from "../blanks/editing";
import { drawnAt } from "../blanks/focus";
import { labelOf } from "../draft/names";
import { indexOf, type Path, partsAt, pathKey, startsWith } from "../draft/paths";
import { fieldsIn, linesOf } from "../sentences/form";
import { formAt } from "../sentences/forms";
import { NumberGrid } from "../tables/number-grid";
import { WordGrid } from "../tables/word-grid";
import { Line } from "./line";
import { AddStep, MoreMenu, type Rule } from "./menus";
import { Problems } from "./problems";
import { Chance, Sentence, Value } from "./sentence";

const INDENT = "ml-1 border-l pl-3.75";

export function rulesAt(file: SystemFile, list: Path): Rule[] {
  return partsAt(file, list).map((part, index) => ({
    file,
    part,
    path: [...list, index],
    form: formAt([...list, index], part),
  }));
}

/** Its problems, less those that its formulas and its inner parts show for themselves. */
function problemsOf(rule: Rule, problems: Problem[]): Problem[] {
  const { path, form } = rule;
  const formulas = linesOf(form, rule)
    .flatMap(fieldsIn)
    .filter((field) => ["formula", "case"].includes(form.blanks[field]?.kind ?? ""));
  return problems.filter((problem) => {
    const within = problem.path.slice(path.length);
    const isInner = form.lists?.includes(String(within[0])) && within.length > 1;
    const isOwn = path.length > 0 ? startsWith(problem.path, path) : form.blanks[String(within[0])];
    return isOwn && !isInner && !formulas.includes(pathKey(within));
  });
}

interface RuleViewProps {
  rule: Rule;
  /** The set of outcomes that this one belongs to, whose menu it carries. */
  branch?: Rule;
}

function isPlain(step: Rule | undefined): step is Rule {
  return step !== undefined && !step.form.lists;
}

/** "On a failure: the spell fails", and any further steps beneath it. */
function Headed({ rule, branch }: RuleViewProps): ReactNode {
  const { file, problems } = useEditing();
  const list = [...rule.path, "steps"];
  const steps = rulesAt(file, list);
  const [head = []] = linesOf(rule.form, rule);
  const first = isPlain(steps[0]) ? steps[0] : undefined;
  const [line = []] = first ? linesOf(first.form, first) : [];
  const below = steps.slice(first ? 1 : 0);
  const owners: [Rule, ...Rule[]] = branch ? [rule, branch] : [rule];
  const isOutcome = branch && rule.path[0] === "release";
  const tools = (
    <>
      <MoreMenu rules={first ? [first, ...owners] : owners} />
      {steps.length > 0 && <AddStep list={list} />}
    </>
  );
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would not wrap like prose
    <div
      role="group"
      aria-label={`${rule.form.noun} ${indexOf(rule.path) + 1}`}
      className={below.length > 0 ? "not-last:mb-1.5" : undefined}
      {...drawnAt(rule.path)}
    >
      <Line tools={tools} aside={isOutcome ? <Chance rule={rule} /> : first && <Value rule={first} line={line} />}>
        <Sentence rule={rule} line={head} opens /> {first && <Sentence rule={first} line={line} opens={false} />}
        {steps.length === 0 && <AddStep list={list} spelled />}
      </Line>
      <Problems problems={[rule, ...(first ? [first] : [])].flatMap((each) => problemsOf(each, problems))} />
      {below.length > 0 && (
        <div className={INDENT}>
          {below.map((step) => (
            <RuleView key={indexOf(step.path)} rule={step} follows={indexOf(step.path) > 0 && isPlain(step)} />
          ))}
        </div>
      )}
    </div>
  );
}

function Lines({ rule, follows }: { rule: Rule; follows?: boolean }): ReactNode {
  const { problems } = useEditing();
  const hasMenu =
    rule.path.length > 0 || rule.form.lines.flat().some((clause) => typeof clause !== "string" && clause.offer);
  return (
    <>
      {linesOf(rule.form, rule).map((line, index) => (
        <Line
          key={index === 0 ? "first" : (fieldsIn(line)[0] ?? line[0])}
          tools={index === 0 && hasMenu && <MoreMenu rules={[rule]} />}
          aside={<Value rule={rule} line={line} />}
        >
          {follows && <span>and </span>}
          <Sentence rule={rule} line={line} opens={!follows} />
        </Line>
      ))}
      <Problems problems={problemsOf(rule, problems)} />
    </>
  );
}

function Branch({ rule }: { rule: Rule }): ReactNode {
  const cases = rulesAt(rule.file, [...rule.path, "cases"]);
  const hasHead = rule.part.when !== undefined;
  return (
    <div {...drawnAt(rule.path)} className="not-first:mt-1.5 not-last:mb-1.5">
      <Lines rule={rule} />
      <div className={hasHead ? INDENT : undefined}>
        {cases.map((each) => (
          <Headed key={indexOf(each.path)} rule={each} branch={rule} />
        ))}
        {cases.length === 0 && <MoreMenu rules={[rule]} />}
      </div>
    </div>
  );
}

/** One part of the file as sentences, with whatever is inside it. */
export function RuleView({ rule, follows }: { rule: Rule; follows?: boolean }): ReactNode {
  const { file, form, path, part } = rule;
  if (form.lists?.[0] === "cases") return <Branch rule={rule} />;
  if (form.lists?.[0] === "steps") return <Headed rule={rule} />;
  if (path.length === 0) return <Lines rule={rule} />;
  const inner = (form.lists ?? []).flatMap((list) => rulesAt(file, [...path, list]));
  const isLong = form.grid || form.lists || linesOf(form, rule).length > 1;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would not wrap like prose
    <div
      role="group"
      aria-label={(!part.do && labelOf(part)) || `${form.noun} ${indexOf(path) + 1}`}
      className={isLong ? "not-first:mt-2.5 not-last:mb-2.5" : undefined}
      {...drawnAt(path)}
    >
      <Lines rule={rule} follows={follows} />
      {form.grid === "numbers" && <NumberGrid index={indexOf(path)} />}
      {form.grid === "words" && <WordGrid index={indexOf(path)} />}
      {form.lists && (
        <div className={INDENT}>
          {inner.map((each) => (
            <RuleView key={pathKey(each.path)} rule={each} />
          ))}
          <AddStep list={[...path, "steps"]} spelled />
        </div>
      )}
    </div>
  );
}
