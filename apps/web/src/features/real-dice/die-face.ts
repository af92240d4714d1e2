/** The face that typed digits name, if the die has it. A d10's "0" is 10, and a d100's "00" is 100. */
export function faceOf(typed: string, sides: number): number | undefined {
  if (/^0+$/.test(typed) && `1${typed}` === String(sides)) return sides;
  const face = Number(typed);
  return Number.isInteger(face) && face >= 1 && face <= sides ? face : undefined;
}
