import type { Draft, Preview, Prose, WholeCharacter } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useRef } from "react";
import { TableContext, useTable, useTableApi } from "../../client/context";
import { Pools } from "../pools/pools";
import type { NewCharacter } from "./plan";

type NewClass = Extract<Draft, { type: "add-caster" }>;

/** The character as the rules would make it, or why they would not. A refusal keeps the last one that they allowed. */
export function usePreview(draft: NewCharacter | NewClass): {
  character?: WholeCharacter;
  problem?: string;
  told?: Prose;
} {
  const { table, viewer, view } = useTable();
  const api = useTableApi();
  const allowed = useRef<WholeCharacter>(undefined);
  const { data } = useQuery({
    queryKey: ["new-character", table, draft, view.options],
    queryFn: () => api.post<Preview>("preview", draft),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (isRefused(data)) return { character: allowed.current, problem: data.refusal.message };
  const made =
    data?.view?.characters[
      viewer.role === "player" && draft.type === "add-character" ? `${viewer.seat}:${draft.character}` : draft.character
    ];
  if (made && "hp" in made) allowed.current = made;
  return { character: allowed.current, told: data?.line?.prose };
}

/** Drawn as a replay would draw them, since a character that does not exist yet can have no controls. */
export function PreviewPools({ character }: { character: WholeCharacter }): ReactNode {
  return (
    <TableContext value={{ ...useTable(), live: false }}>
      <Pools subject={{ id: "", character }} layout="tiles" />
    </TableContext>
  );
}
