/** What this browser keeps for the DM from one dialog to the next, such as the usual watches. None of it is game state. */
export function notebook<Notes>(subject: string): {
  read(table: string): Notes | undefined;
  write(table: string, notes: Notes): void;
} {
  const keyOf = (table: string): string => `dweomer:${subject}:${table}`;
  return {
    read: (table) => JSON.parse(localStorage.getItem(keyOf(table)) ?? "null") ?? undefined,
    write: (table, notes) => localStorage.setItem(keyOf(table), JSON.stringify(notes)),
  };
}
