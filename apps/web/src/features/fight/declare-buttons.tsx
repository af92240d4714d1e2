import type { ReactNode } from "react";
import { CastButton } from "../cards/card-controls";
import { type Row, soleSubject } from "./row";

export function DeclareButtons({ row }: { row: Row }): ReactNode {
  const subject = soleSubject(row);
  return subject && Object.keys(subject.character.casters).length > 0 && <CastButton subject={subject} />;
}
