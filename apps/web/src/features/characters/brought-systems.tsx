import type { SystemFile } from "@dweomer/events";
import { diff } from "@dweomer/events/patch";
import { isRefused } from "@dweomer/events/refusal";
import { listed } from "@dweomer/events/words";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useTable, useTableApi } from "../../client/context";
import { Segments } from "../../ui/segments";
import { useRulebook } from "../house-rules/rulebook";
import type { NewCharacter } from "../new-character/plan";
import { asAnother } from "../systems/system-file";

const WAYS = [
  { value: "beside", label: "Add theirs beside it" },
  { value: "table", label: "Use this table's" },
];

/** Where this table has a different system under the id of one that a character brings, the DM chooses between them. */
export function useBroughtSystems(given: NewCharacter | undefined): { draft?: NewCharacter; question?: ReactNode } {
  const { viewer } = useTable();
  const api = useTableApi();
  const [way, setWay] = useState("beside");
  const here = useRulebook().data?.systems;
  const files = viewer.role === "dm" ? ((given?.systems ?? []) as SystemFile[]) : [];
  const { data: differing } = useQuery({
    queryKey: ["brought-systems", files],
    async queryFn() {
      const ours = await Promise.all(
        files.map(({ id }) => api.get<SystemFile>(`systems/${encodeURIComponent(id)}/file`)),
      );
      return ours.flatMap((file, place) => (!isRefused(file) && diff(file, files[place] ?? file) ? file : []));
    },
    gcTime: 0,
  });
  if (files.length === 0) return { draft: given };
  if (!given || !differing || !here) return {};
  if (differing.length === 0) return { draft: given };

  const systems = files.map((file) =>
    differing.some(({ id }) => id === file.id) ? asAnother(file, [...here, ...files]) : file,
  );
  const idOf = (system: string): string => systems[files.findIndex(({ id }) => id === system)]?.id ?? system;
  const casters = given.casters?.map((caster) => ({ ...caster, system: idOf(caster.system) }));
  return {
    draft: way === "beside" ? { ...given, systems, casters } : given,
    question: (
      <div className="flex flex-col gap-2">
        <p className="wrap-anywhere">
          This table has a different version of {listed(differing.map(({ name }) => `“${name}”`))}.
        </p>
        <Segments label="Their system" choices={WAYS} chosen={way} onChoose={setWay} />
      </div>
    ),
  };
}
