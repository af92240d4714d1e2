import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { type Subject, usePowers } from "../members/subject";

const SpellDealer = dynamic(async () => (await import("./spell-dealer")).SpellDealer, { loading: () => null });
const OwnDice = dynamic(async () => (await import("./own-dice")).OwnDice, { loading: () => null });

/** What follows a release: the DM deals the spell, and its player rolls its dice. */
export function SpellPanel({ subject }: { subject: Subject }): ReactNode {
  const { id, character } = subject;
  const { release } = character;
  const { acts, overrules } = usePowers(character);
  if (!release || !acts) return null;
  // What was chosen for one release is not kept for the next.
  const key = JSON.stringify([id, release.spell, release.targets]);
  return (
    <section aria-label={`${character.name}’s ${release.spell}`}>
      {overrules ? (
        <SpellDealer key={key} {...{ subject, release }} />
      ) : (
        <OwnDice key={key} character={id} release={release} />
      )}
    </section>
  );
}
