import { Sword } from "lucide-react";
import type { ReactNode } from "react";
import { CastButton } from "../cards/card-controls";
import { DeclareButton } from "../kit/declare-button";
import { isCaster } from "../members/casters";
import { type Row, soleSubject } from "./row";

export function DeclareButtons({ row }: { row: Row }): ReactNode {
  const subject = soleSubject(row);
  const label = `Action for ${row.name}`;
  return (
    <div className="flex shrink-0">
      {subject && isCaster(subject.character) && <CastButton subject={subject} />}
      <DeclareButton variant="quiet" className="px-2!" aria-label={label} title={label} characters={row.ids}>
        <Sword />
      </DeclareButton>
    </div>
  );
}
