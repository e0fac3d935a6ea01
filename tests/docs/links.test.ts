import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { lexer, walkTokens } from "marked";
import { expect, test } from "vitest";

const PAGES = [
  "README.md",
  "CREDITS.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

function tokensIn(page, ...types) {
  const found = [];
  walkTokens(
    lexer(readFileSync(page, "utf8")),
    (token) => void (types.includes(token.type) && found.push(token)),
  );
  return found;
}

/** As GitHub makes them. */
const anchorsIn = (page) =>
  tokensIn(page, "heading").map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );

function resolves(page, href) {
  const [file, anchor] = href.split("#");
  const target = file ? join(dirname(page), file) : page;
  return existsSync(target) && (!anchor || anchorsIn(target).includes(anchor));
}

test.each(PAGES)("every link within the project resolves in %s", (page) => {
  const links = tokensIn(page, "link", "image").filter(({ href }) => !URL.canParse(href));
  expect(links.map(({ href }) => href).filter((href) => !resolves(page, href))).toEqual([]);
});

test("the README links to every page of the manual", () => {
  const linked = tokensIn("README.md", "link").map(({ href }) => href);
  expect(PAGES.filter((page) => page.startsWith("docs/") && !linked.includes(page))).toEqual([]);
});
