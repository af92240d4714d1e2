import { useState } from "react";
import { authorOf } from "../../client/authors";
import { useChannels, useTable } from "../../client/context";
import { useStore } from "../../ui/store";

/** The seq of the last thing that someone else has said since this screen opened. */
export function useLastHeard(): number | undefined {
  const { view, viewer } = useTable();
  const [openedAt] = useState(view.seq);
  const lines = useStore(useChannels().log.lines);
  return lines.findLast((line) => line.seq > openedAt && line.kind === "chat" && line.by !== authorOf(viewer))?.seq;
}
