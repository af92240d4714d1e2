import type { Entry, Stands } from "@dweomer/events";
import type { Table } from "../state";

/** An entry with the table on either side of it. `stands` is needed once later entries may have rewound it. */
export interface Moment {
  entry: Entry;
  before: Table;
  after: Table;
  stands?: Stands;
}
