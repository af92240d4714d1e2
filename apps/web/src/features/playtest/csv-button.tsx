import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button";
import { saveFile } from "../../ui/save-file";

/** Saves what is on screen, so the file needs no second playing. Without `csv` there is nothing to save yet. */
export function CsvButton({ name, csv }: { name: string; csv: (() => string) | undefined }): ReactNode {
  return (
    <Button disabled={!csv} onClick={() => csv && saveFile(new Blob([csv()], { type: "text/csv" }), name)}>
      <Download /> Download as CSV
    </Button>
  );
}
