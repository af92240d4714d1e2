import type { ReactNode } from "react";
import { isCaster } from "../members/casters";
import { Meter, Meters } from "../meters/meter";
import { CasterPools } from "../pools/pools";
import { type Row, soleSubject } from "./row";

/** A row has room for this many lines of uses and figures. The rest show when it is unfolded. */
const LINES = 2;

/** A caster's pools or, for anyone else, their uses and the line of figures that the DM needs. */
export function Figures({ row, runsIt }: { row: Row; runsIt: boolean }): ReactNode {
  const subject = soleSubject(row);
  if (subject && isCaster(subject.character)) {
    return (
      <Meters layout="cell">
        <CasterPools subject={subject} layout="cell" />
      </Meters>
    );
  }
  const stats = runsIt && row.subjects[0]?.character.profile?.stats;
  const uses = Object.entries(subject?.character.uses ?? {}).slice(0, stats ? LINES - 1 : LINES);
  return (
    <>
      {uses.map(([name, { left, max }]) => (
        <Meter key={name} layout="cell" tone="spirit" label={name} now={left} max={max} figures={{ now: left, max }} />
      ))}
      {stats && (
        <p
          title={stats}
          className="wrap-anywhere line-clamp-2 text-ink-2 text-xs leading-4"
          style={{ WebkitLineClamp: LINES - uses.length }}
        >
          {stats}
        </p>
      )}
    </>
  );
}
