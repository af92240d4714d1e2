import { mkdir, open, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import Database from "libsql/promise";

const BACKUPS_KEPT = 7;
const BACKUP = /^dweomer-\d{4}-\d\d-\d\d\.db$/;

/** On a connection and a thread of its own, so that play goes on. */
async function copy(file: string, to: string): Promise<void> {
  const source = new Database(file, {});
  try {
    await source.exec(`VACUUM INTO '${to.replaceAll("'", "''")}'`);
  } finally {
    source.close();
  }
  const written = await open(to, "r+");
  await written.sync().finally(() => written.close());
}

/** Makes the day's backup and answers with its path, unless there is one. Old ones go only once it is whole. */
export async function backUp(file: string, folder: string, now: Date): Promise<string | undefined> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const name = `dweomer-${now.toISOString().slice(0, 10)}.db`;
  const earlier = (await readdir(folder)).filter((each) => BACKUP.test(each)).sort();
  if (earlier.includes(name)) return undefined;

  const partial = join(folder, "partial");
  const clear = (): Promise<void> => rm(partial, { recursive: true, force: true });
  await clear();
  await mkdir(partial);
  try {
    await copy(file, join(partial, name));
    await rename(join(partial, name), join(folder, name));
  } finally {
    await clear();
  }
  for (const old of earlier.reverse().slice(BACKUPS_KEPT - 1)) await rm(join(folder, old));
  return join(folder, name);
}
