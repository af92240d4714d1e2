import { LIMITS } from "@dweomer/events/limits";
import { ABILITIES, ABILITY_NAMES } from "@dweomer/events/terms";
import { capitalised } from "@dweomer/events/words";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button";
import { Input, Select } from "../../ui/input";
import { Popover } from "../../ui/popover";
import { askedOf } from "./sample";
import type { Trial } from "./use-trial";

const HIGHEST_SCORE = 25;

interface FigureProps {
  label: string;
  value: number;
  min?: number;
  max: number;
  onChange(value: number): void;
}

/** A number counts as soon as it is within bounds. Leaving any other puts the last good one back. */
function Figure({ label, value, min = 1, max, onChange }: FigureProps): ReactNode {
  return (
    <Input
      type="number"
      inputMode="numeric"
      required
      {...{ label, min, max }}
      defaultValue={value}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => target.validity.valid && onChange(target.valueAsNumber)}
      onBlur={({ target }) => {
        target.valueAsNumber = value;
      }}
    />
  );
}

export function ChangeSample({ trial: { system, sample, change } }: { trial: Trial }): ReactNode {
  const trigger = (
    <Button variant="quiet" aria-label={`Change ${sample.name}`} className="-mr-2 ml-auto shrink-0">
      Change <ChevronDown />
    </Button>
  );
  return (
    <Popover trigger={trigger} label={`Change ${sample.name}`}>
      <div className="grid grid-cols-3 gap-3">
        <Select
          label="Class"
          className="col-span-2"
          value={sample.className}
          onChange={({ target }) => change({ className: target.value })}
        >
          {system?.classes.map(({ name }) => (
            <option key={name} value={name}>
              {capitalised(name)}
            </option>
          ))}
        </Select>
        <Figure label="Level" value={sample.level} max={LIMITS.casterLevel} onChange={(level) => change({ level })} />
        {ABILITIES.map((ability) => (
          <Figure
            key={`${sample.className} ${ability}`}
            label={ABILITY_NAMES[ability]}
            value={sample.abilities[ability]}
            max={HIGHEST_SCORE}
            onChange={(score) => change({ abilities: { [ability]: score } })}
          />
        ))}
        {askedOf(system).map(({ key, label }) => (
          <Figure
            key={key}
            label={label}
            value={sample.tallies[key] ?? 0}
            min={0}
            max={LIMITS.amount}
            onChange={(count) => change({ tallies: { [key]: count } })}
          />
        ))}
      </div>
    </Popover>
  );
}
