/** Puts a file in the browser's downloads. */
export function saveFile(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Saves JSON laid out for reading. */
export function saveJson(content: object, name: string): void {
  saveFile(new Blob([`${JSON.stringify(content, null, 2)}\n`]), name);
}
