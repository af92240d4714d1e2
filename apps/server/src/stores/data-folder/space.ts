import { randomBytes } from "node:crypto";
import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** As much as SQLite's journal holds before it is moved into the database. */
const RESERVE_BYTES = 4 * 2 ** 20;

const reservePath = (folder: string): string => join(folder, "dweomer.reserve");

export function freeBytesIn(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/** Deleting a table is a write, and so is starting. This sets room aside for them, against a disk that fills up. */
export function holdReserve(folder: string): void {
  try {
    // A file system could store zeros in no room at all.
    writeFileSync(reservePath(folder), randomBytes(Math.min(RESERVE_BYTES, freeBytesIn(folder) / 2)));
  } catch {
    // Play needs no reserve, and the host's page says when the disk is full.
  }
}

export function releaseReserve(folder: string): void {
  rmSync(reservePath(folder), { force: true });
}
