import type { ReactNode } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { AddCharacter } from "../new-character/add-character";
import { BringButton } from "./bring-button";

/** How a player comes by a character: by claiming one that the DM made, by making one, or from a file. */
export function Recruit({ first }: { first?: boolean }): ReactNode {
  const { view } = useTable();
  const { send, pending } = useSend();
  const unclaimed = Object.entries(view.characters).filter(([, one]) => "hp" in one && one.claimable);
  const claims = unclaimed.map(([character, { name }]) => (
    <Button
      key={character}
      variant={first ? "main" : "quiet"}
      size={first ? "touch" : "normal"}
      busy={pending}
      className="max-w-full"
      onClick={() => send({ type: "claim", character })}
    >
      <span className="truncate">Play {name}</span>
    </Button>
  ));

  if (!first) {
    return (
      <div className="flex max-h-28 shrink-0 flex-wrap justify-center gap-1 overflow-y-auto border-t p-1.5">
        {claims}
        <AddCharacter variant="quiet">Make another character</AddCharacter>
        <BringButton variant="quiet" />
      </div>
    );
  }
  return (
    <div className="flex flex-1 overflow-y-auto">
      <Notice heading="h1" title="Who will you play?">
        <p>
          {claims.length > 0
            ? "Take a character that the DM has made ready, or make your own."
            : "A new caster takes about a minute."}
        </p>
        <div className="flex w-full flex-col gap-2">
          {claims}
          <AddCharacter variant={claims.length > 0 ? "plain" : "main"} size="touch">
            Make a character
          </AddCharacter>
          <BringButton variant="quiet" />
        </div>
      </Notice>
    </div>
  );
}
