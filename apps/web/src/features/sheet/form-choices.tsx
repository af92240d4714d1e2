import type { Form } from "@dweomer/events";
import { ChevronDown } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import { useTable } from "../../client/context";
import { MenuItem, MenuSeparator } from "../../ui/menu";
import { everyoneIn } from "../members/members";

const GROUPS: Form["group"][] = ["study", "magic", "items", "overrule"];

/** Forms as a menu's items, by group. Those about a kind of item that nobody has are folded away at the end. */
export function FormChoices({ forms, onChoose }: { forms: Form[]; onChoose(form: Form): void }): ReactNode {
  const [unfolded, setUnfolded] = useState(false);
  const carried = everyoneIn(useTable().view).flatMap(({ items }) => items.map(({ type }) => type));
  const unused = forms.filter(({ itemType }) => itemType && !carried.includes(itemType));
  const groups = GROUPS.map((group) => forms.filter((form) => form.group === group && !unused.includes(form)));
  const choice = (form: Form): ReactNode => (
    <MenuItem key={form.id} onSelect={() => onChoose(form)}>
      {form.title}
    </MenuItem>
  );
  function toggle(event: Event): void {
    event.preventDefault();
    setUnfolded(!unfolded);
  }
  return (
    <>
      {groups
        .filter((group) => group.length > 0)
        .map((group, place) => (
          <Fragment key={group[0]?.group}>
            {place > 0 && <MenuSeparator />}
            {group.map(choice)}
          </Fragment>
        ))}
      {unused.length > 0 && (
        <MenuItem aria-expanded={unfolded} onSelect={toggle}>
          Magic items <ChevronDown className={unfolded ? "ml-auto rotate-180" : "ml-auto"} />
        </MenuItem>
      )}
      {unfolded && unused.map(choice)}
    </>
  );
}
