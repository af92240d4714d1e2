/** A FileReader follows a byte-order mark in every browser, so it reads the UTF-16 that Windows programs save. */
export function textOfFile(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
