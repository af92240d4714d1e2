import type { Foe } from "@dweomer/events";
import { fromHitDice } from "@dweomer/events/hit-dice";
import { LIMITS } from "@dweomer/events/limits";
import type { ReactNode } from "react";
import { Input } from "../../ui/input";
import { NumberInput } from "../kit/number-input";
import { ProfileInputs } from "../kit/profile-inputs";

export type Monster = Pick<Foe, "name" | "count" | "hp" | "profile">;

export const NO_MONSTER: Monster = { name: "", count: 1, hp: "" };

function hitPointsIn(text: string): Monster["hp"] {
  return /^\s*-?\d+\s*$/.test(text) ? Number(text) : text;
}

interface MonsterInputsProps {
  monster: Monster;
  onChange(change: Partial<Monster>): void;
  /** The name takes the focus. */
  focused?: boolean;
}

export function MonsterInputs({ monster, onChange, focused }: MonsterInputsProps): ReactNode {
  const { name, count = 1, hp, profile } = monster;
  const dice = fromHitDice(String(hp));
  return (
    <>
      <div className="flex flex-wrap gap-3">
        <Input
          label="Name"
          name="name"
          className="grow-4 basis-40"
          placeholder="Orc"
          autoFocus={focused}
          required
          maxLength={LIMITS.nameLength}
          value={name}
          onChange={({ target }) => onChange({ name: target.value })}
        />
        <NumberInput
          label="How many"
          name="count"
          className="grow basis-20"
          required
          min={1}
          max={LIMITS.characters}
          value={count}
          onChange={(typed) => onChange({ count: typed })}
        />
        <Input
          label="Hit points"
          name="hp"
          className="grow-2 basis-56"
          required
          autoCapitalize="none"
          hint={dice === String(hp) ? "A number, dice (2d8+1) or hit dice (HD 2, 3+1)." : `${dice} is rolled for each.`}
          defaultValue={hp}
          onChange={({ target }) => onChange({ hp: hitPointsIn(target.value) })}
        />
      </div>
      <ProfileInputs
        asked={["armourClass", "save", "speed", "stats"]}
        profile={profile}
        onChange={(changed) => onChange({ profile: changed })}
      />
    </>
  );
}
