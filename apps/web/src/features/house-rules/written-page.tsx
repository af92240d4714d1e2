import type { PageBlock, PageItem, RulesPage } from "@dweomer/events";
import { useQuery } from "@tanstack/react-query";
import { Children, Fragment, type ReactNode } from "react";
import { orThrow } from "../../client/api";
import { useTable, useTableApi } from "../../client/context";
import { Waiting } from "../../ui/notice";

/** A page is never reordered, so each part is keyed by its place. */
function inOrder<Each>(list: Each[], draw: (each: Each) => ReactNode): ReactNode {
  return Children.toArray(list.map(draw));
}

export function Scrolling({ children }: { children?: ReactNode }): ReactNode {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a table wider than a phone must scroll by keyboard too.
  return <table tabIndex={0}>{children}</table>;
}

function List({ items }: { items: PageItem[] }): ReactNode {
  return (
    <ul>
      {inOrder(items, ({ term, text, items: inner }) => (
        <li>
          {term && <strong>{term}. </strong>}
          {text}
          {inner && <List items={inner} />}
        </li>
      ))}
    </ul>
  );
}

function Block({ block }: { block: PageBlock }): ReactNode {
  if (block.kind === "text") return <p>{block.text}</p>;
  if (block.kind === "list") return <List items={block.items} />;
  return (
    <>
      <h5>{block.title}</h5>
      {block.hint && <p>{block.hint}</p>}
      <Scrolling>
        <thead>
          <tr>
            {inOrder(block.head, (cell) => (
              <th>{cell}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {inOrder(block.rows, (row) => (
            <tr>
              {inOrder(row, (cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Scrolling>
    </>
  );
}

/** The rules of a system that is a file, as this table plays them. */
export function WrittenPage({ system }: { system: string }): ReactNode {
  const { table, view } = useTable();
  const api = useTableApi();
  const { data: page, error } = useQuery({
    queryKey: ["written-page", table, system, view.options, view.systems],
    queryFn: () => orThrow(api.get<RulesPage>(`systems/${system}/page`)),
    gcTime: 0,
  });
  if (!page) return <Waiting error={error}>Opening the rulebook…</Waiting>;
  return (
    <article className="rules-page wrap-break-word">
      <h3>{page.title}</h3>
      {inOrder(page.opening, (text) => (
        <p>{text}</p>
      ))}
      {page.sections.map(({ heading, blocks }) => (
        <Fragment key={heading}>
          <h4>{heading}</h4>
          {inOrder(blocks, (block) => (
            <Block block={block} />
          ))}
        </Fragment>
      ))}
    </article>
  );
}
