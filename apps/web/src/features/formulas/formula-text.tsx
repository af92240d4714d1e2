import type { Place } from "@dweomer/rules/engine/formula/fault";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { namesIn, type Words } from "./names";

/** A formula with its names in bold and its fault underlined. The bold is a stroke, so that no letter changes width. */
export function FormulaText({ text, words, fault }: { text: string; words: Words; fault?: Place }): ReactNode {
  const names = namesIn(text).filter(({ name }) => words.has(name));
  const edges = [...names, ...(fault ? [fault] : [])].flatMap(({ from, to }) => [from, to]);
  const cuts = [...new Set([0, ...edges])].sort((one, other) => one - other);
  return cuts.map((at, index) => {
    const covers = ({ from, to }: Place): boolean => from <= at && at < to;
    const isWrong = fault !== undefined && covers(fault);
    const look = clsx(
      isWrong ? "text-hp underline decoration-1 decoration-wavy underline-offset-4" : names.some(covers) && "text-ink",
      names.some(covers) && "[-webkit-text-stroke:0.045em]",
    );
    return (
      <span key={at} className={look}>
        {text.slice(at, cuts[index + 1])}
      </span>
    );
  });
}
