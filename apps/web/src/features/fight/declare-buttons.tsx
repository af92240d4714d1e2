import { Pencil, Sword } from "lucide-react";
import type { ReactNode } from "react";
import { CastButton } from "../cards/card-controls";
import { DeclareButton } from "../kit/declare-button";
import { isCaster } from "../members/casters";
import { isAlive, type Row, soleSubject } from "./row";

/** The DM declares for a row: an action for anyone, or a spell for a caster. */
export function DeclareButtons({ row }: { row: Row }): ReactNode {
  const subject = soleSubject(row);
  const casts = subject && isCaster(subject.character);
  const label = `Action for ${row.name}`;
  return (
    <div className="flex shrink-0 items-center first:-ml-2">
      {casts && <CastButton subject={subject} />}
      <DeclareButton
        characters={row.fighters.filter(isAlive).map(({ id }) => id)}
        variant="quiet"
        aria-label={label}
        title={label}
        className="px-2!"
      >
        {row.lead.action ? (
          <Pencil />
        ) : (
          <>
            <Sword /> Action
          </>
        )}
      </DeclareButton>
    </div>
  );
}
