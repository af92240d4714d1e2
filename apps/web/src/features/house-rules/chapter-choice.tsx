import type { Rulebook } from "@dweomer/events";
import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { Select } from "../../ui/input";
import { COMMON } from "./rulebook";
import { SystemOptions, usersOf } from "./system-options";

interface ChapterChoiceProps {
  rulebook: Rulebook;
  chosen: string;
  onChoose(chapter: string): void;
}

export function ChapterChoice({ rulebook, chosen, onChoose }: ChapterChoiceProps): ReactNode {
  const { view, viewer } = useTable();
  const systems = rulebook.systems.filter(
    ({ id, hidden }) => !hidden || viewer.role === "dm" || id === chosen || usersOf(view, id).length > 0,
  );
  return (
    <Select label="System" className="sm:max-w-xs" value={chosen} onChange={({ target }) => onChoose(target.value)}>
      <option value={COMMON}>For everyone</option>
      <SystemOptions systems={systems} />
    </Select>
  );
}
