import type { Form } from "@dweomer/events";
import type { ReactNode } from "react";

export function FormRisk({ form: { risk } }: { form: Form }): ReactNode {
  if (!risk) return null;
  return (
    <p role="alert" className="font-semibold text-hp">
      {risk}
    </p>
  );
}
