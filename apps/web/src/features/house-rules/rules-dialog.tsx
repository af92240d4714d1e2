import { useQuery } from "@tanstack/react-query";
import { type ComponentType, type ReactNode, Suspense, useEffect, useRef, useState } from "react";
import Markdown from "react-markdown";
import gfm from "remark-gfm";
import { Dialog } from "../../ui/dialog";
import { Waiting } from "../../ui/notice";
import { Segments } from "../../ui/segments";
import "./rules.css";
import { COMMON, chaptersOf, inChapter, useRulebook } from "./rulebook";

async function fetchPage(chapter: string): Promise<string> {
  const response = await fetch(`/rules/${chapter}.md`);
  if (!response.ok) throw new Error("That page of the rules could not be fetched.");
  return response.text();
}

interface RulesDialogProps {
  open: boolean;
  onClose: () => void;
  /** The system to open at. */
  chapter?: string;
  /** The rule to open at: "SP2". */
  rule?: string;
  /** Goes below each system's page. */
  Chart: ComponentType<{ system: string }>;
}

/** The manual's page for each system. */
export function RulesDialog({ open, onClose, chapter: first = COMMON, rule, Chart }: RulesDialogProps): ReactNode {
  const [chapter, setChapter] = useState(first);
  const rulebook = useRulebook().data;
  const { data: page, error } = useQuery({
    queryKey: ["rules-page", chapter],
    queryFn: () => fetchPage(chapter),
    staleTime: Infinity,
  });
  const article = useRef<HTMLElement>(null);
  useEffect(() => {
    const headings = [...(article.current?.querySelectorAll("h4, h5") ?? [])];
    headings.find(({ textContent }) => textContent.startsWith(`${rule} `))?.scrollIntoView();
  }, [page, rule, rulebook]);
  const edited = inChapter(rulebook?.tables ?? [], chapter).filter((table) => table.edited);
  return (
    <Dialog open={open} wide onClose={onClose} title="The rules">
      {rulebook && <Segments label="System" choices={chaptersOf(rulebook)} chosen={chapter} onChoose={setChapter} />}
      {edited.length > 0 && (
        <p className="mt-4 rounded-md border border-edge bg-raised px-3 py-2 text-sm">
          This table plays by its own figures for: {edited.map(({ title }) => title).join("; ")}.
        </p>
      )}
      {page === undefined ? (
        <Waiting error={error}>Opening the rulebook…</Waiting>
      ) : (
        <article ref={article} className="rules-page">
          <Markdown remarkPlugins={[gfm]} components={{ h1: "h3", h2: "h4", h3: "h5", table: Scrolling }}>
            {page}
          </Markdown>
        </article>
      )}
      <Suspense>{page !== undefined && chapter !== COMMON && <Chart key={chapter} system={chapter} />}</Suspense>
    </Dialog>
  );
}

function Scrolling({ children }: { children?: ReactNode }): ReactNode {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a table wider than a phone must scroll by keyboard too.
  return <table tabIndex={0}>{children}</table>;
}
