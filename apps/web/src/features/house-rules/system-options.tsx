import type { SystemSummary, View } from "@dweomer/events";
import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { everyoneIn } from "../members/members";

export const OTHERS = "Other systems";

/** The names of those in sight who play by a system. */
export function usersOf(view: View, id: string): string[] {
  return everyoneIn(view)
    .filter(({ casters }) => Object.values(casters).some(({ system }) => system === id))
    .map(({ name }) => name);
}

/** There are a dozen systems and a table uses one or two, so those come first wherever they are listed. */
export function groupsOf(systems: SystemSummary[], view: View): [heading: string, systems: SystemSummary[]][] {
  const headingOf = ({ id, own, hidden }: SystemSummary): string =>
    usersOf(view, id).length > 0 || (own && !hidden) ? "At this table" : hidden ? "Hidden" : OTHERS;
  return ["At this table", OTHERS, "Hidden"]
    .map((heading): [string, SystemSummary[]] => [heading, systems.filter((each) => headingOf(each) === heading)])
    .filter(([, group]) => group.length > 0);
}

/** The options of a `Select` of systems. */
export function SystemOptions({ systems }: { systems: SystemSummary[] }): ReactNode {
  const groups = groupsOf(systems, useTable().view);
  return groups.map(([heading, group]) => {
    const options = group.map(({ id, name }) => (
      <option key={id} value={id}>
        {name}
      </option>
    ));
    return groups.length === 1 ? (
      options
    ) : (
      <optgroup key={heading} label={heading}>
        {options}
      </optgroup>
    );
  });
}
