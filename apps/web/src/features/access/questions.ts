import type { Renewal } from "@dweomer/events";
import { useQueryClient } from "@tanstack/react-query";
import { orThrow } from "../../client/api";
import { useSend, useTable, useTableApi } from "../../client/context";
import { leaveFor } from "../../client/leave-page";
import { storeKey, tablePath } from "../../client/stored-keys";
import { toast } from "../../ui/toast";
import type { Asked } from "./question";

interface Questions {
  renew(renewal: Renewal, link: string): Asked;
  remove(seat: string, name: string): Asked;
  goOnAfresh: Asked;
}

export function useQuestions(): Questions {
  const { table, view } = useTable();
  const api = useTableApi();
  const { send } = useSend();
  const queries = useQueryClient();

  async function renew(renewal: Renewal): Promise<void> {
    const { key } = await orThrow(api.post<{ key: string }>("keys/renew", renewal));
    if (renewal.link === "dm") {
      // The server has hung up on this tab's old key too.
      storeKey({ table, name: view.name, role: "dm", key });
      return location.reload();
    }
    await queries.resetQueries({ queryKey: ["keys"] });
    void toast("The new link is under Invite.");
  }

  async function goOnAfresh(): Promise<void> {
    const { dm } = await orThrow(api.get<{ dm: string }>("keys"));
    const next = await orThrow(api.post<{ table: string }>("fresh-log", {}));
    await leaveFor(tablePath(next.table, dm));
  }

  return {
    renew: (renewal, link) => ({
      title: `Renew ${link}?`,
      children: {
        dm: "This tab stays in. Every other tab and device needs the new link.",
        invite: "The old one seats nobody from now on. Players who have a seat keep it.",
        watch: "Everyone who is watching is shut out until they have the new link.",
        seat: "They keep their seat and characters, but are shut out until they have the new link.",
      }[renewal.link],
      yes: "Renew the link",
      act: () => renew(renewal),
    }),
    remove: (seat, name) => ({
      title: `Remove ${name}'s seat?`,
      children:
        "Their link stops working and their characters go to you. To keep them from taking a new seat, also renew the invitation or close the table.",
      yes: "Remove the seat",
      act: () => orThrow(send({ type: "remove-seat", seat })),
    }),
    goOnAfresh: {
      title: "Go on in a fresh log?",
      children:
        "Characters, seats and rules carry over, and everyone here is offered the way there. This log can then be read and exported, but not played or rewound.",
      yes: "Begin the fresh log",
      act: goOnAfresh,
    },
  };
}
