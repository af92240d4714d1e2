import { capitalised } from "@dweomer/events/words";
import { Fragment, type ReactNode, use } from "react";
import { AnyBlank } from "../blanks/blank";
import { TrialContext, useEditing } from "../blanks/editing";
import { partsAt, startsWith, textAt } from "../draft/paths";
import { fieldsIn } from "../sentences/form";
import type { Rule } from "./menus";

/** One line of a rule: words and blanks by turns. */
export function Sentence({ rule, line, opens }: { rule: Rule; line: string[]; opens: boolean }): ReactNode {
  return line.map((piece, index) => {
    const blank = index % 2 === 1 && rule.form.blanks[piece];
    if (blank) return <AnyBlank key={piece} blank={blank} spot={rule} field={piece} />;
    const [, mark, words] = (opens && index === 0 ? capitalised(piece) : piece).match(/^([,.:)]*)(.*)/) ?? [];
    return (
      <Fragment key={`before ${line[index + 1]}`}>
        {mark && <span className="-ml-1">{mark}</span>}
        {words?.trim() && <span>{words}</span>}
      </Fragment>
    );
  });
}

const ASIDE = "ml-auto shrink-0 pl-1 text-right font-sans text-ink-3 text-xs leading-8 @max-xl:leading-5";

function Figure({ children }: { children: string }): ReactNode {
  return <b className="font-semibold text-ink text-sm">{children}</b>;
}

/** "4 results, 25% each" */
function Results({ rule: { part } }: { rule: Rule }): ReactNode {
  const rows = partsAt(part, ["rows"]);
  const isEven = part.dice === `d${rows.length}` && rows.every(({ upTo }) => upTo === undefined);
  return (
    <p className={ASIDE}>
      {rows.length} {rows.length === 1 ? "result" : "results"}
      {isEven && (
        <>
          , <Figure>{`${Number((100 / rows.length).toFixed(1))}%`}</Figure> each
        </>
      )}
    </p>
  );
}

/** What the line's formula comes to for the sample caster: "= 18 for Wren", or "was 18" while it is faulty. */
export function Value({ rule, line }: { rule: Rule; line: string[] }): ReactNode {
  const { problems } = useEditing();
  const trial = use(TrialContext);
  if (!trial) return null;
  const formulas = fieldsIn(line).flatMap((field) => {
    const blank = rule.form.blanks[field];
    return blank?.kind === "formula" ? { path: [...rule.path, ...field.split(".")], joins: blank.joins } : [];
  });
  const shown = formulas.filter(({ joins }, index) => index === 0 || joins);
  const isFaulty = shown.some(({ path }) => problems.some((problem) => startsWith(problem.path, path)));
  const values = shown.flatMap(({ path, joins }) => {
    const text = textAt(isFaulty ? trial.system : rule.file, path);
    const sample = trial.valueOf(text);
    return sample ? { ...sample, joins, isPlain: sample.value === text.trim() } : [];
  });
  const about = values.find((each) => each.for !== trial.sample.name) ?? values[0];
  if (rule.form.grid === "words" && shown.length > 0) return <Results rule={rule} />;
  // The sample caster says nothing of another class.
  if (rule.path[0] === "classes" && rule.part.name !== trial.sample.className) return null;
  if (!about || values.length < shown.length || values.every(({ isPlain }) => isPlain)) return null;
  return (
    <p className={ASIDE}>
      {values.map(({ joins = isFaulty ? "was" : "=", value }) => (
        <Fragment key={joins}>
          {joins} <Figure>{value}</Figure>{" "}
        </Fragment>
      ))}
      for {about.for}
      {about.note && <span className="-mt-1.5 block leading-none @max-xl:mt-0"> {about.note}</span>}
    </p>
  );
}

/** How often an outcome comes about for the sample caster: "40% for Haste". */
export function Chance({ rule }: { rule: Rule }): ReactNode {
  const trial = use(TrialContext);
  const chance = trial?.stale ? undefined : trial?.chanceOf(rule.path);
  return (
    chance && (
      <p className={ASIDE}>
        <Figure>{chance.value}</Figure> for {chance.for}
      </p>
    )
  );
}
