import type { ReactNode } from "react";
import { CastButton } from "../cards/card-controls";
import { isCaster } from "../members/casters";
import { type Row, soleSubject } from "./row";

export function DeclareButtons({ row }: { row: Row }): ReactNode {
  const subject = soleSubject(row);
  return subject && isCaster(subject.character) && <CastButton subject={subject} />;
}
