import type { Problem } from "@dweomer/rules/systems/written/check";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { problemId } from "../blanks/blank";
import { pathKey } from "../draft/paths";

export function Problems({ problems }: { problems: Problem[] }): ReactNode {
  return problems.map(({ path, message }) => (
    <p
      key={`${pathKey(path)} ${message}`}
      id={problemId(path)}
      className="my-1 flex w-fit items-start gap-2 rounded-md bg-hp/15 px-3 py-1.5 font-sans text-ink text-sm"
    >
      <CircleAlert className="mt-0.5 size-4 shrink-0 text-hp" />
      <span className="wrap-anywhere">{message}</span>
    </p>
  ));
}
