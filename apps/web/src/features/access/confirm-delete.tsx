import { type ReactNode, useState } from "react";
import { Input } from "../../ui/input";
import { type Asked, Question } from "./question";

type ConfirmDeleteProps = Pick<Asked, "act" | "children"> & { name: string; onClose: () => void };

/** Deletes a table only once its name has been typed. */
export function ConfirmDelete({ name, act, children, onClose }: ConfirmDeleteProps): ReactNode {
  const [typed, setTyped] = useState("");
  return (
    <Question
      title="Delete the table?"
      yes="Delete for good"
      disabled={typed.trim() !== name}
      act={act}
      onClose={onClose}
    >
      {children}
      <Input
        label="The table's name"
        hint={<span className="wrap-anywhere">Type “{name}” to confirm.</span>}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </Question>
  );
}
