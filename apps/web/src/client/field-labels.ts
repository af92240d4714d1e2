import { isRefused, type Refusal } from "@dweomer/events/refusal";
import { capitalised } from "@dweomer/events/words";

/** A control on screen. Its `name` is the field that it fills, or a part of that field's path. */
interface Control {
  name: string;
  label: string;
}

/** Where a refusal quotes its field, puts the label of the last control that fills it, or else the field in words. */
export function labelledMessage({ message, field }: Refusal, controls: Control[]): string {
  if (!field) return message;
  const control = controls.findLast(({ name }) => `.${field}.`.includes(`.${name}.`) || name.endsWith(`.${field}`));
  const lastName = field.split(".").findLast((step) => !/^\d+$/.test(step)) ?? field;
  const label = control?.label ?? capitalised(lastName.replace(/[A-Z]/g, " $&").toLowerCase());
  return message.replace(`"${field}"`, () => `“${label}”`);
}

function controlsOnScreen(): Control[] {
  return [...document.querySelectorAll<HTMLInputElement>(":is(input, select, textarea)[name]")].flatMap((control) => {
    const label = control.ariaLabel ?? control.labels?.[0]?.textContent;
    return label ? { name: control.name, label } : [];
  });
}

/** The server names a faulty field as a program knows it. Every answer passes through here on its way to a person. */
export function labelled<Answer>(answer: Answer): Answer {
  if (!isRefused(answer) || !answer.refusal.field) return answer;
  return { ...answer, refusal: { ...answer.refusal, message: labelledMessage(answer.refusal, controlsOnScreen()) } };
}
