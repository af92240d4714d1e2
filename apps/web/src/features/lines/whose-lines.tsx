import type { ReactNode } from "react";

interface WhoseLinesProps {
  characters: Record<string, { name: string }>;
  /** A character's id, or "" for everyone. */
  chosen: string;
  onChoose(character: string): void;
}

export function WhoseLines({ characters, chosen, onChoose }: WhoseLinesProps): ReactNode {
  return (
    <select
      aria-label="Whose lines"
      value={chosen}
      onChange={({ target }) => onChoose(target.value)}
      className="min-h-control pointer-coarse:min-h-11 w-26 truncate rounded-md bg-surface font-semibold pointer-coarse:text-base text-ink-2 text-sm"
    >
      <option value="">Everyone</option>
      {Object.entries(characters).map(([id, { name }]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
