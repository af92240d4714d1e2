import type { View } from "@dweomer/events";

/** Whether a seat rolls real dice. Without a seat it is the DM, who goes by the table's setting. */
export function hasRealDice({ seats, options }: View, seat: string | undefined): boolean {
  return (seats[seat ?? ""]?.dice ?? options.dice) === "physical";
}
