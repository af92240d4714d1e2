import { can } from "@dweomer/rules/machine";
import { clsx } from "clsx";
import { BookOpen, HeartCrack, Moon } from "lucide-react";
import type { ReactNode } from "react";
import { useSend, useTable } from "../table/context";
import { Button } from "../ui/button";
import { ActivityLine, WayOut } from "./activity";
import { CastingStage } from "./casting";
import { singleTaps } from "./double-tap";
import { Classes, Pools, Purse } from "./pools";
import type { Subject } from "./queries";
import { SheetMenu } from "./sheet-menu";
import { SpellList, useCastingClass } from "./spell-list";
import { Wounds } from "./wounds";

/** Longer than this, a name is set smaller, to leave the screen to the spells. */
const LONG_NAME = 14;
const COLUMN = "mx-auto w-full max-w-xl px-5";

function Actions({ subject }: { subject: Subject }): ReactNode {
  const { id, character } = subject;
  const { send, pending } = useSend();
  return (
    <div className="-mx-3 flex justify-between">
      <Button
        variant="quiet"
        busy={pending}
        disabled={!can(character.activity, "sleep")}
        onClick={() => send({ type: "sleep", characters: [id] })}
      >
        <Moon /> Sleep
      </Button>
      <SheetMenu
        character={id}
        trigger={
          <Button variant="quiet">
            <BookOpen /> Study
          </Button>
        }
      />
      <Wounds
        subject={subject}
        trigger={
          <Button variant="quiet">
            <HeartCrack /> Damage or heal
          </Button>
        }
      />
    </div>
  );
}

function Screen({ subject, status }: { subject: Subject; status: ReactNode }): ReactNode {
  const { character } = subject;
  const castingClass = useCastingClass(subject);
  const { casting, activity, lastCast } = character;
  return (
    <section {...singleTaps} aria-label={character.name} className="flex h-full min-h-0 grow flex-col overflow-y-auto">
      <div className="border-b bg-surface">
        <div className={`${COLUMN} pt-4`}>
          <div className="flex items-baseline justify-between gap-3">
            <h1
              className={clsx(
                "wrap-anywhere line-clamp-2 min-w-0 font-medium font-serif",
                character.name.length > LONG_NAME ? "text-xl" : "text-2xl",
              )}
            >
              {character.name}
            </h1>
            <div className="-my-2 shrink-0">{status}</div>
          </div>
          <div className="mb-2.5 flex items-baseline justify-between gap-3">
            <Classes subject={subject} />
            <Purse subject={subject} />
          </div>
          <Pools subject={subject} layout="tiles" only={castingClass.as} />
          <div className="py-1">
            <Actions subject={subject} />
          </div>
        </div>
      </div>
      <div role="status">
        {!casting && (activity !== "idle" || lastCast) && (
          <div className="border-b bg-lit">
            <div className={`${COLUMN} flex min-h-14 items-center gap-2 py-1.5`}>
              <ActivityLine character={character} />
              <WayOut subject={subject} />
            </div>
          </div>
        )}
      </div>
      <div className="flex min-h-64 flex-1 flex-col overflow-y-auto">
        <div className={`${COLUMN} flex grow flex-col`}>
          {casting ? (
            <CastingStage subject={subject} casting={casting} />
          ) : (
            <SpellList subject={subject} {...castingClass} />
          )}
        </div>
      </div>
    </section>
  );
}

/** A player's own character: pools on top, and under them its spells or the casting under way. */
export function CasterScreen({ id, status }: { id: string; status: ReactNode }): ReactNode {
  const character = useTable().view.characters[id];
  return character && "hp" in character && <Screen key={id} subject={{ id, character }} status={status} />;
}
