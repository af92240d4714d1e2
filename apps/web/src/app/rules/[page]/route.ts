import { readdir, readFile } from "node:fs/promises";

// The app shows the manual's own pages, which are copied into the export as it is built.
const FOLDER = "../../docs/systems";

export const dynamic = "force-static";

export async function generateStaticParams(): Promise<{ page: string }[]> {
  return (await readdir(FOLDER)).map((page) => ({ page }));
}

export async function GET(_request: Request, { params }: { params: Promise<{ page: string }> }): Promise<Response> {
  return new Response(await readFile(`${FOLDER}/${(await params).page}`));
}
