import type { Field } from "@dweomer/events";
import { clsx } from "clsx";
import { type ComponentType, lazy, type ReactNode, Suspense } from "react";
import { type Answers, keyOf, shownIn } from "./answers";
import {
  CharacterControl,
  ChoiceControl,
  ChoicesControl,
  type ControlProps,
  IdControl,
  MinutesControl,
  NumberControl,
  TextControl,
  ToggleControl,
} from "./controls";

const SpellControl = lazy(async () => ({ default: (await import("./spell-control")).SpellControl }));
const RackControl = lazy(async () => ({ default: (await import("./rack-control")).RackControl }));
const BeadsControl = lazy(async () => ({ default: (await import("./beads-control")).BeadsControl }));
const Presets = lazy(async () => ({ default: (await import("./presets")).Presets }));

/** A narrow control shares its row with another, unless its label would then wrap. */
const CONTROLS: { [Kind in Field["kind"]]: { Control: ComponentType<ControlProps<Kind>>; narrow?: true } } = {
  number: { Control: NumberControl, narrow: true },
  minutes: { Control: MinutesControl },
  text: { Control: TextControl },
  toggle: { Control: ToggleControl },
  choice: { Control: ChoiceControl, narrow: true },
  choices: { Control: ChoicesControl },
  character: { Control: CharacterControl, narrow: true },
  spell: { Control: SpellControl },
  spells: { Control: SpellControl },
  rack: { Control: RackControl },
  beads: { Control: BeadsControl },
  id: { Control: IdControl },
};

const NARROW_LABEL = 20;

function FieldControl<Kind extends Field["kind"]>(props: ControlProps<Kind> & { kind: Kind }): ReactNode {
  const { Control, narrow } = CONTROLS[props.kind];
  return (
    <div
      className={clsx(
        "min-w-0 grow empty:hidden",
        narrow && props.field.label.length <= NARROW_LABEL ? "basis-32" : "basis-full",
      )}
    >
      <Suspense>
        <Control {...props} />
      </Suspense>
    </div>
  );
}

export interface FieldsProps {
  fields: Field[];
  answers: Answers;
  onChange(change: (answers: Answers) => Answers): void;
}

/** Draws any fields that the rules describe. Inside a `<form>`, the browser refuses what is out of their bounds. */
export function Fields({ fields, answers, onChange }: FieldsProps): ReactNode {
  return (
    <div className="flex flex-wrap gap-3 empty:hidden">
      {fields.some((field) => "presets" in field && field.presets) && (
        <Suspense>
          <Presets {...{ fields, onChange }} />
        </Suspense>
      )}
      {fields.map((field) => (
        <FieldControl
          key={keyOf(field)}
          kind={field.kind}
          field={field}
          answer={shownIn(field, answers)}
          onAnswer={(answer) => onChange((held) => ({ ...held, [keyOf(field)]: answer }))}
        />
      ))}
    </div>
  );
}
