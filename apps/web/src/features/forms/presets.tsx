import type { ReactNode } from "react";
import { Button } from "../../ui/button";
import { type Answers, keyOf } from "./answers";
import type { FieldsProps } from "./fields";

/** A button for each preset, which answers every field that has one of that name. */
export function Presets({ fields, onChange }: Omit<FieldsProps, "answers">): ReactNode {
  const presets: Record<string, Answers> = {};
  for (const field of fields) {
    if (field.kind !== "choices") continue;
    for (const [name, value] of Object.entries(field.presets ?? {})) {
      presets[name] = { ...presets[name], [keyOf(field)]: value };
    }
  }
  return (
    <p className="flex basis-full items-center gap-2 font-semibold text-ink-2 text-sm">
      Start from
      {Object.entries(presets).map(([name, preset]) => (
        <Button key={name} onClick={() => onChange((held) => ({ ...held, ...preset }))}>
          {name}
        </Button>
      ))}
    </p>
  );
}
