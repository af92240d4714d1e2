import type { CasterView, Price } from "@dweomer/events";
import { priceParts, unitText } from "@dweomer/events/price";
import { clsx } from "clsx";
import { Fragment, type ReactNode } from "react";
import { TONE_CLASSES } from "../meters/tones";
import { Why } from "../sheet/why";
import type { CastingWay } from "./castables";

/** A pool is priced in the colour of the widget that draws it. */
function toneClass(pool: string, caster?: CasterView): string {
  if (pool === "hp") return TONE_CLASSES.hp;
  const drawn = Object.values(caster?.widgets ?? {}).find((widget) => "pool" in widget && widget.pool === pool);
  return drawn && "tone" in drawn ? TONE_CLASSES[drawn.tone] : "text-ink";
}

/** "28 mana · 6 strain" */
export function PriceTag({
  price,
  caster,
  joint = " · ",
}: {
  price: Price;
  caster?: CasterView;
  joint?: string;
}): ReactNode {
  return priceParts(price).map(([pool, amount], place) => (
    <Fragment key={pool}>
      {place > 0 && joint}
      <span className="whitespace-nowrap">
        <span className={clsx("font-semibold text-base", toneClass(pool, caster))}>{amount}</span>{" "}
        {unitText(pool, amount)}
      </span>
    </Fragment>
  ));
}

export function WhyPrice({ character, way: { intent } }: { character: string; way: CastingWay }): ReactNode {
  const { as, scroll, spell = "" } = intent;
  if (scroll) return <Why title="The price of using it" question={{ character, as, about: "items", name: scroll }} />;
  return <Why title={`The price of ${spell}`} question={{ character, as, about: "prices", name: spell }} />;
}

/** What a safe casting leaves in the pools that it draws on: "11 mana". */
export function remainderText(price: Price, caster?: CasterView): string {
  return priceParts(price)
    .flatMap(([name, amount]) => {
      const [pool, drawn] = [caster?.pools[name], caster?.widgets[name]];
      if (!pool) return [];
      const left = pool.now + (drawn && "rises" in drawn && drawn.rises ? amount : -amount);
      return `${left} ${unitText(name, left)}`;
    })
    .join(", ");
}
