import type { CharacterView, View, WholeCharacter, Widget } from "@dweomer/events";
import { capitalised } from "@dweomer/events/words";
import { clsx } from "clsx";
import { EyeOff, VenetianMask } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Notice } from "../../ui/notice";
import { ActivityLine } from "../cards/activity";
import { castersOf } from "../members/casters";
import { inOrder } from "../members/roles";
import { type Gauge as Drawn, gaugesOf } from "../meters/gauges";
import { Meter, Meters } from "../meters/meter";
import { percent } from "../odds/odds";

/** A card has room for this many gauges and lines of remarks together. */
const ROWS = 4;

/** What a widget has to say in a few words. */
function gistOf(widget: Widget): string[] {
  switch (widget.kind) {
    case "rack": {
      const held = Object.values(widget.levels).filter(({ spells, blanks }) => spells.length + blanks > 0);
      return held.length > 0 ? [`Holds ${held.map(({ holds }) => holds).join("; ")}`] : [];
    }
    case "ladder":
      return Object.entries(widget.spells).flatMap(([spell, { was, now }]) =>
        was.length > 0 ? `${spell} now costs ${now}` : [],
      );
    case "chance":
      return [`${percent(widget.chance)}% ${widget.text}`];
    case "notice":
      return [widget.text];
    default:
      return [];
  }
}

function remarksOn(character: WholeCharacter): string {
  const running = new Set(Object.values(character.effects).map(({ name }) => name));
  return [
    ...(running.size > 0 ? [`${[...running].join(" and ")} running`] : []),
    ...castersOf(character).flatMap(([, { widgets }]) => Object.values(widgets).flatMap(gistOf)),
  ].join(" · ");
}

function isCaster(character: CharacterView): character is WholeCharacter {
  return "hp" in character && Object.keys(character.casters).length > 0;
}

/** A phone shows only two or three cards at a time. */
function bringIntoSight(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: "nearest" });
}

const Gauge = memo(function Gauge(gauge: Omit<Drawn, "path">): ReactNode {
  return <Meter layout="rows" figures={gauge} {...gauge} />;
});

interface CardProps {
  character: CharacterView;
  lit: boolean;
  followed: boolean;
}

const Card = memo(function Card({ character, lit, followed }: CardProps): ReactNode {
  const { name, visibility, activity } = character;
  const casts = isCaster(character);
  const remarks = casts && remarksOn(character);
  const gauges = gaugesOf(character);
  const VisibilityIcon = visibility === "hidden" ? EyeOff : VenetianMask;
  return (
    <article
      ref={followed ? bringIntoSight : undefined}
      aria-label={name}
      aria-current={lit}
      className={clsx(
        "flex min-w-0 scroll-m-3 flex-col rounded-lg border px-3.5 py-1.5",
        lit ? "border-lamp bg-lit" : "bg-surface",
        casts && (gauges.length < ROWS ? "h-45 contain-strict" : "min-h-45"),
      )}
    >
      <div className="flex items-baseline gap-2">
        <h2 className={clsx("max-w-3/5 shrink-0 truncate font-medium font-serif", casts ? "text-xl" : "text-lg")}>
          {name}
        </h2>
        {visibility !== "open" && (
          <VisibilityIcon role="img" aria-label={capitalised(visibility)} className="size-3.5 shrink-0 text-unseen" />
        )}
        <p className="flex-1 truncate text-right text-ink-3 text-xs">
          {casts
            ? castersOf(character)
                .map(([as, { level, systemName }]) => `${capitalised(as)} ${level} · ${systemName}`)
                .join(", ")
            : activity !== "idle" && capitalised(activity)}
        </p>
      </div>
      <Meters layout="rows">
        {gauges.map(({ path, ...gauge }) => (
          <Gauge key={path.join()} {...gauge} />
        ))}
      </Meters>
      {casts && (
        <>
          <p
            title={remarks || undefined}
            className="mb-auto line-clamp-1 text-ink-3 text-xs"
            style={{ WebkitLineClamp: Math.max(1, ROWS - gauges.length) }}
          >
            {character.hp.burned > 0 && <span className="mr-2 text-hp">{character.hp.burned} burned</span>}
            {character.casting && <i className="mr-2 text-lamp">Casting {character.casting.spell}</i>}
            {remarks}
          </p>
          <div className="flex h-11 shrink-0 items-center border-t pt-1 **:[span]:truncate **:[span]:text-nowrap">
            <ActivityLine character={character} />
          </div>
        </>
      )}
    </article>
  );
});

interface CardsProps {
  characters: View["characters"];
  /** Whom the line is about. */
  lit: string | undefined;
  /** Whether to scroll to them. */
  follows: boolean;
}

/** The party at a glance. A caster's card keeps one size, so that nothing jumps about as the past is scrubbed. */
export function Cards({ characters, lit, follows }: CardsProps): ReactNode {
  const everyone = inOrder(characters);
  const cardsOf = (casters: boolean): ReactNode =>
    everyone
      .filter(([, character]) => isCaster(character) === casters)
      .map(([id, character]) => (
        <Card key={id} character={character} lit={id === lit} followed={follows && id === lit} />
      ));
  return (
    <section
      aria-label="Party"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the cards hold no controls, and must scroll by keyboard
      tabIndex={0}
      className="flex flex-1 flex-col gap-2.5 overflow-y-auto p-3 -outline-offset-2 contain-strict lg:px-5"
    >
      {everyone.length === 0 && <Notice title="The party has yet to gather">Step forward to see them join.</Notice>}
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(18.5rem,100%),1fr))] gap-2.5 empty:hidden">
        {cardsOf(true)}
      </div>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(14rem,100%),1fr))] gap-2.5 empty:hidden">
        {cardsOf(false)}
      </div>
    </section>
  );
}
