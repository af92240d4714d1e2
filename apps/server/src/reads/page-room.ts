import { LIMITS } from "@dweomer/events";

/** For the brackets and field names round a page's parts. */
const FRAME_BYTES = 64;

const bytesOf = (part: unknown): number => Buffer.byteLength(JSON.stringify(part)) + 1;

/** Says whether each next part still fits on a page. The first always does, so that a reader can get past it. */
export function pageRoom(heading: unknown = null): (part: unknown) => boolean {
  let left = LIMITS.pageBytes - FRAME_BYTES - bytesOf(heading);
  let parts = 0;
  return (part) => {
    left -= bytesOf(part);
    return ++parts === 1 || left >= 0;
  };
}
