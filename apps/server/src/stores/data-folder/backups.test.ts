import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../testing/folder";
import { openSqliteStore } from "../sqlite";
import { backUp } from "./backups";

const onDay = (day) => new Date(Date.UTC(2030, 0, day));

test("each day keeps its last backup, and the newest seven days are kept, even when a later one fails", async () => {
  const file = join(scratchFolder(), "dweomer.db");
  const folder = join(scratchFolder(), "Ann's backups");
  const store = openSqliteStore(file);
  onTestFinished(store.close);
  for (let day = 1; day <= 9; day++) {
    await store.append("t", day - 1, { entries: ["a"] });
    await backUp(file, folder, onDay(day));
  }
  await store.append("t", 9, { entries: ["a"] });
  const later = await backUp(file, folder, onDay(9));
  writeFileSync(`${file}.bad`, "This is not a database.");
  await expect(backUp(`${file}.bad`, folder, onDay(10))).rejects.toThrow();
  expect(readdirSync(folder)).toEqual([3, 4, 5, 6, 7, 8, 9].map((day) => `dweomer-2030-01-0${day}.db`));
  const backup = openSqliteStore(join(folder, "dweomer-2030-01-05.db"));
  onTestFinished(backup.close);
  expect(await backup.head("t")).toBe(5);
  const replaced = openSqliteStore(later);
  onTestFinished(replaced.close);
  expect(await replaced.head("t")).toBe(10);
});
