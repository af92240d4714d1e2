import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import { useTable } from "../../client/context";
import { goTo } from "../../client/place";
import { Waiting } from "../../ui/notice";
import { type Draft, freshDraftKey, hasChanges, isDraftKey, keepDraft, keptDraft, keptDrafts } from "./draft/drafts";
import { openDraft } from "./draft/open-draft";
import { copyOf } from "./draft/starts";
import { DraftPage } from "./draft-page";
import { EditorBar } from "./editor-bar";
import { useIsOwnSystem, useSystemFile } from "./queries";
import { StartPage } from "./start-page";

function FromSystem({ id, onStart }: { id: string; onStart(draft: Draft, key?: string): void }): ReactNode {
  const { table } = useTable();
  const isOwn = useIsOwnSystem(id);
  const { data, error } = useSystemFile(id);
  const start = useEffectEvent(() => {
    const earlier = keptDrafts(table).filter(({ base }) => base?.id === id);
    const unfinished = earlier.find(hasChanges);
    if (unfinished) onStart(unfinished, unfinished.key);
    else if (data) onStart(isOwn ? { file: data, base: data } : copyOf(data), earlier[0]?.key);
  });
  useEffect(() => start(), [data]);
  return (
    <>
      <EditorBar>{null}</EditorBar>
      <Waiting error={error}>Opening the system…</Waiting>
    </>
  );
}

/** The DM's editor of systems. `write` is "new", the key of a draft, or the id of a system to start from. */
export function SystemEditor({ write }: { write: string }): ReactNode {
  const { table } = useTable();
  // A draft that the browser has no room to keep can still be written, and saved as a file.
  const [started] = useState(() => new Map<string, Draft>());
  const draft = useMemo(() => {
    const found = keptDraft(table, write) ?? started.get(write);
    return found && openDraft(table, write, found);
  }, [table, write, started]);

  function start(fresh: Draft, key = freshDraftKey()): void {
    if (!keepDraft(table, key, fresh)) started.set(key, fresh);
    goTo({ write: key });
  }

  if (draft) return <DraftPage key={write} draft={draft} onStart={start} />;
  return write === "new" || isDraftKey(write) ? (
    <StartPage onStart={start} />
  ) : (
    <FromSystem key={write} id={write} onStart={start} />
  );
}
