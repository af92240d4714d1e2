import type { ReactNode } from "react";
import { Effects } from "../effects/effects";
import { type Row, soleSubject } from "./row";

export function RowEffects({ row }: { row: Row; runsIt: boolean }): ReactNode {
  const subject = soleSubject(row);
  return subject && <Effects subject={subject} />;
}
