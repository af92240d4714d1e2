// Over half of an update is field names, so a page can ask for the commonest runs of them as one byte each. Deflate would
// keep a compressor for every socket and run it for every reader. This runs once for a whole audience.

/** Raise it with any change to the phrases. A page that asks for another version is sent plain JSON. */
export const SHORTHAND_VERSION = 1;

/** Each stands for the control character at its place. JSON escapes those, so they cannot be mistaken for text. */
const PHRASES = [
  '["update",{"seq":',
  ',"patch":{"seq":',
  ',"characters":{"',
  '":{"casters":{"',
  '":{"pools":{"',
  '":{"now":',
  '"widgets":{"',
  'rack":{"levels":{"',
  '"spells":',
  '"lastCast":{',
  '","outcome":"released"',
  '"effects":{"',
  ',"endsAt":',
  ',"books":{"',
  '":{"ways":{"',
  ',"lines":[{"seq":',
  ',"kind":"play","undone":false,"at":',
  ',"clock":',
  '","characters":["',
  '"],"prose":[',
  '{"name":"',
  '"}," releases ",{"spell":"',
  ',"rolls":[{"who":"',
  '","purpose":"',
  ',"typed":0,"reading":"',
  ',"sums":[',
  '{"of":"',
  '"text":"',
  '","why":"',
  '", spending ',
];

const CODES = new Map(PHRASES.map((phrase, place) => [phrase, String.fromCharCode(place)]));
const ANY_PHRASE = new RegExp(PHRASES.map((phrase) => phrase.replace(/[[\]{}]/g, "\\$&")).join("|"), "g");
// The 31st control character parts one message from the next when Socket.IO polls, so there are at most 30 phrases.
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are the codes
const ANY_CODE = /[\x00-\x1d]/g;

export function shorten(json: string): string {
  return json.replace(ANY_PHRASE, (phrase) => CODES.get(phrase) ?? phrase);
}

/** Plain JSON comes through unchanged. */
export function expand(text: string): string {
  return text.replace(ANY_CODE, (code) => PHRASES[code.charCodeAt(0)] ?? code);
}
