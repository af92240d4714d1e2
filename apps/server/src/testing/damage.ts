import { readFileSync, writeFileSync } from "node:fs";

export const PAGE_BYTES = 4_096;

function overwrite(file: string, change: (bytes: Buffer) => void): void {
  const bytes = readFileSync(file);
  change(bytes);
  writeFileSync(file, bytes);
}

/** Every place at which a text lies. A database may hold stale copies of a row beside the one in use. */
function placesOf(bytes: Buffer, text: string): number[] {
  const places: number[] = [];
  for (let at = bytes.indexOf(text); at >= 0; at = bytes.indexOf(text, at + 1)) places.push(at);
  if (places.length === 0) throw new Error(`The file does not hold "${text}".`);
  return places;
}

/** Pages count from 0. */
export function zeroPage(file: string, page: number, fromByte = 0): void {
  overwrite(file, (bytes) => bytes.fill(0, page * PAGE_BYTES + fromByte, (page + 1) * PAGE_BYTES));
}

export function zeroPagesWith(file: string, text: string): void {
  for (const at of placesOf(readFileSync(file), text)) zeroPage(file, Math.floor(at / PAGE_BYTES));
}

/** Writes over the start of a text, one byte for each character of `garble`. */
export function garbleText(file: string, text: string, garble: string): void {
  overwrite(file, (bytes) => {
    for (const at of placesOf(bytes, text)) bytes.write(garble, at, "latin1");
  });
}
