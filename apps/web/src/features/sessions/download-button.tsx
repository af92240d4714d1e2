import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { type Api, orThrow } from "../../client/api";
import { useTableApi } from "../../client/context";
import { Button, type ButtonProps } from "../../ui/button";
import { saveFile } from "../../ui/save-file";
import { toast } from "../../ui/toast";

/** A plain link would not do: the key travels in a header. */
async function save(api: Api, path: string): Promise<void> {
  const file = await orThrow(api.file(path));
  saveFile(file, file.name);
}

export function DownloadButton({ path, children, ...rest }: { path: string } & ButtonProps): ReactNode {
  const api = useTableApi();
  const saving = useMutation({ mutationFn: () => save(api, path), onError: ({ message }) => void toast(message) });
  return (
    <Button busy={saving.isPending} onClick={() => saving.mutate()} {...rest}>
      <Download /> {saving.isPending ? "Downloading…" : children}
    </Button>
  );
}
