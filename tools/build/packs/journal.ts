import { readFileSync } from "node:fs";
import { rulingSlug, stableId, TOPICS } from "../../../src/data/compendia.ts";
import { sortAt, stamped, type Document, type Pack } from "./document.ts";
import { html } from "./markdown.ts";
import { REFERENCE } from "./reference.ts";

interface Page {
  slug: string;
  title: string;
  level: number;
  markdown: string;
}

/** Foundry's CONST.JOURNAL_ENTRY_PAGE_FORMATS.HTML. */
const HTML = 1;

function entry(slug: string, name: string, pages: Page[]): Document {
  return stamped({
    _id: stableId(slug),
    name,
    pages: pages.map(({ slug, title, level, markdown }, place) =>
      stamped({
        _id: stableId(slug),
        name: title,
        type: "text",
        title: { show: true, level },
        text: { format: HTML, content: html(markdown) },
        sort: sortAt(place),
      }),
    ),
  });
}

function headed(section: string): { depth: number; title: string; markdown: string } {
  const [, hashes = "", title = "", markdown = ""] = /^(#+) ([^\r\n]+)(.*)/s.exec(section) ?? [];
  return { depth: hashes.length, title, markdown };
}

function topicPage(slug: string): Page {
  const file = `packs/rules/${slug}.md`;
  const text = readFileSync(file, "utf8").replaceAll(/\{\{(\w+)\}\}/g, (_, name: string) => {
    const table = REFERENCE[name];
    if (!table) throw new Error(`${file} asks for {{${name}}}, and there is no such table.`);
    return table();
  });
  return { ...headed(text), slug, level: 1 };
}

/** A page for each heading, so that a link can lead to a single ruling. */
function rulingPages(): Page[] {
  const sections = readFileSync("docs/rulings.md", "utf8")
    .split(/^(?=#{1,3} )/m)
    .map(headed);
  return sections.map(({ depth, title, markdown }) => {
    if (depth < 3) return { slug: title.replaceAll(/[^a-z]/gi, ""), title, level: 1, markdown };
    const number = /^(\d+)\. /.exec(title)?.[1];
    if (!number) throw new Error(`docs/rulings.md: "${title}" needs a number.`);
    return { slug: rulingSlug(Number(number)), title, level: 2, markdown };
  });
}

export function rules(): Pack {
  return {
    documents: [
      entry("how-to-play", "How to Play", TOPICS.map(topicPage)),
      entry("rulings", "Our Rulings", rulingPages()),
    ],
  };
}
