import type { Form, Refused, Sheet, Step, Viewer } from "@dweomer/events";
import type { Actor } from "../actor";
import { plays, unseen } from "../decide/permit";
import { noDice } from "../dice/stand-in";
import { offerFor } from "../offer";
import { plus } from "../reckoning";
import { Scene } from "../scene";
import { bookOf } from "../spells/access";
import type { Table } from "../state";
import { casterRulings, characterRulings } from "./ruling-forms";
import { approachesTo, attemptOf } from "./ways";

function poolReasons(actor: Actor): Record<string, Step[]> {
  const pools = Object.entries(actor.system.pools(actor));
  const ruled = (name: string): number => actor.pool(name).ruled ?? 0;
  return Object.fromEntries(
    pools.map(([name, { max }]) => [name, plus(max, ruled(name), "The DM's ruling", { rule: "C14" }).steps]),
  );
}

function priceReasons(actor: Actor): Record<string, Step[]> {
  const known = bookOf(actor).filter(({ status }) => status === "known");
  return Object.fromEntries(
    known.map((spell) => {
      const approaches = Object.values(approachesTo(actor, spell));
      return [spell.name, approaches.flatMap((approach) => offerFor(actor, attemptOf(spell, approach)).steps)];
    }),
  );
}

function itemReasons(actor: Actor): Record<string, Step[]> {
  return Object.fromEntries(
    actor.character.items.flatMap(({ id, spell }) =>
      spell ? [[id, offerFor(actor, { spell, scroll: id }).steps]] : [],
    ),
  );
}

/** A caster's forms, addressed to it. They name its class only if the character has several. */
function casterForms(actor: Actor, several: boolean): Form[] {
  return [...(actor.system.forms?.(actor) ?? []), ...casterRulings(actor)].map((form) => ({
    ...form,
    id: `${actor.as}-${form.id}`,
    title: several ? `${form.title} (${actor.as})` : form.title,
    command: { character: actor.id, ...(form.command.type === "give" ? {} : { as: actor.as }), ...form.command },
  }));
}

export function sheetOf(table: Table, viewer: Viewer, id: string): Sheet | Refused {
  const refused = unseen(table.game, viewer, id);
  if (refused) return refused;
  const scene = new Scene(table, noDice);
  const character = scene.character(id);
  const actors = scene.actors(id);
  const forms = [
    ...actors.flatMap((actor) => casterForms(actor, actors.length > 1)),
    ...characterRulings(scene, character),
  ];
  const owns = plays(viewer, character);
  return {
    forms: viewer.role === "dm" ? forms : forms.filter(({ group }) => owns && group !== "overrule"),
    reasons: Object.fromEntries(
      actors.map((actor) => [
        actor.as,
        { pools: poolReasons(actor), prices: priceReasons(actor), items: itemReasons(actor) },
      ]),
    ),
  };
}
