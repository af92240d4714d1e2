/** Preferences that this browser stores for a table, such as the usual watches. None of them is game state. */
export function storedNotes<Notes>(subject: string): {
  read(table: string): Notes | undefined;
  write(table: string, notes: Notes): void;
} {
  const keyOf = (table: string): string => `dweomer:${subject}:${table}`;
  return {
    read: (table) => JSON.parse(localStorage.getItem(keyOf(table)) ?? "null") ?? undefined,
    write: (table, notes) => localStorage.setItem(keyOf(table), JSON.stringify(notes)),
  };
}
