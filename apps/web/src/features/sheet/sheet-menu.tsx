import type { Form } from "@dweomer/events";
import dynamic from "next/dynamic";
import { type ReactElement, type ReactNode, useState } from "react";
import { Menu, MenuItem } from "../../ui/menu";
import { FormChoices } from "./form-choices";
import { formsFor } from "./item-forms";
import { useSheet } from "./queries";

const FormDialog = dynamic(async () => (await import("../forms/form-dialog")).FormDialog, { loading: () => null });

function FormItems(props: { character: string; item?: string; onChoose(form: Form): void }): ReactNode {
  const { character, item, onChoose } = props;
  const { data, error, isPlaceholderData } = useSheet(character);
  const all = isPlaceholderData ? undefined : data?.forms;
  const forms = all && item ? formsFor(item, all) : all;
  if (!forms?.length) {
    return <MenuItem disabled>{forms ? "Nothing to do just now" : (error?.message ?? "Opening the sheet…")}</MenuItem>;
  }
  return <FormChoices {...{ forms, onChoose }} />;
}

/** A form keeps the fields that it opened with, but a wound taken since then changes its risk. */
function OpenForm({ character, form, onClose }: { character: string; form: Form; onClose(): void }): ReactNode {
  const { risk } = useSheet(character).data?.forms.find(({ id }) => id === form.id) ?? form;
  return <FormDialog form={{ ...form, risk }} onClose={onClose} />;
}

interface SheetMenuProps {
  character: string;
  /** Narrows the menu to what can be done with this item. */
  item?: string;
  trigger: ReactElement;
  defaultOpen?: boolean;
  /** A form that is not the sheet's. It heads the menu, and `children` follow it. */
  extra?: Form;
  children?: ReactNode;
}

/** Everything that the rules offer a character just now, each in a form of its own. */
export function SheetMenu({ character, item, extra, children, ...menu }: SheetMenuProps): ReactNode {
  const [form, setForm] = useState<Form>();
  return (
    <>
      <Menu {...menu}>
        {extra && <MenuItem onSelect={() => setForm(extra)}>{extra.title}</MenuItem>}
        {children}
        <FormItems {...{ character, item }} onChoose={setForm} />
      </Menu>
      {form && <OpenForm character={character} form={form} onClose={() => setForm(undefined)} />}
    </>
  );
}
