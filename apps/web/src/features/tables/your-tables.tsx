import type { TableList } from "@dweomer/events";
import { useQueries } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { checkKey, isDead } from "../../client/check-key";
import { type StoredKey, storedKeys, tablePath } from "../../client/stored-keys";

const PARTS: Record<StoredKey["role"], string> = {
  dm: "You run it",
  player: "You play",
  spectator: "You watch",
  claimant: "You asked for a seat",
};

/** The tables that this server's host has opened, and any others that this browser has been to. */
export function YourTables({ hosted }: { hosted: TableList["tables"] }): ReactNode {
  const stored = storedKeys().filter(({ key, dead }) => !dead && !hosted.some(({ dmKey }) => dmKey === key));
  // They are shown at once, and any that the server then turns down go.
  const answers = useQueries({
    queries: stored.map(({ table, key }) => ({ queryKey: ["me", table, key], queryFn: () => checkKey(table, key) })),
    combine: (results) => results.map(({ data }) => data),
  });
  const visited = stored.filter((_, place) => !isDead(answers[place]));
  const tables = [
    ...hosted.map(({ table, name, dmKey, openedAt }) => ({
      name,
      path: tablePath(table, dmKey),
      note: `Opened ${new Date(openedAt).toLocaleDateString(undefined, { dateStyle: "medium" })}`,
    })),
    ...visited.map(({ table, name, key, role }) => ({ name, path: tablePath(table, key), note: PARTS[role] })),
  ];
  if (tables.length === 0) return null;
  return (
    <nav aria-label="Your tables">
      <h2 className="px-3 pb-2 font-semibold text-ink-2 text-sm">Your tables</h2>
      <ul>
        {tables.map(({ name, path, note }) => (
          <li key={path} className="border-t">
            <a href={path} className="flex min-h-touch items-center gap-3 rounded-md px-3 transition hover:bg-surface">
              <span className="flex-1 truncate font-medium font-serif text-lg">{name}</span>
              <span className="text-ink-3 text-sm">{note}</span>
              <ChevronRight className="size-4 text-ink-3" />
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
