import { sortBy } from "es-toolkit";
import type { Data } from "../../common/data.ts";
import { button, h, parseHTML } from "../../common/dom.ts";
import { JournalEntryPageHandlebarsSheet } from "../../foundry/applications/page-sheet.ts";
import { renderTemplate } from "../../foundry/applications/templates.ts";
import { TextEditor } from "../../foundry/applications/text-editor.ts";
import type { RenderOptions } from "../../foundry/applications/options.ts";
import { game } from "../../foundry/core/game.ts";
import type { Document } from "../../foundry/documents/document.ts";
import { JournalEntryPage, type JournalEntry } from "../../foundry/documents/plain-documents.ts";
import { describeResult, type RollTable } from "../../foundry/documents/roll-table.ts";
import { Scene } from "../../foundry/documents/scene.ts";
import { PlainSheet } from "./plain-sheet.ts";

const enriched = async (html: string, secrets = false) =>
  parseHTML(await TextEditor.enrichHTML(html, { secrets }));

/** What a click on a link to a document does. A scene in a pack is brought into the world first. */
export async function openDocument(document: Document | null): Promise<unknown> {
  if (document instanceof JournalEntryPage)
    return document.parent?.sheet?.render({ force: true, pageId: document.id });
  if (!(document instanceof Scene)) return document?.sheet?.render({ force: true });
  const pack = game.packs.get(document.pack);
  if (!pack) return document.view();
  return game.user.isGM && (await game.scenes.importFromCompendium(pack, document.id))?.view();
}

export const CORE_PAGES = ["text", "image"];

async function bodyOf(page: JournalEntryPage): Promise<Node> {
  if (CORE_PAGES.includes(page.type)) return enriched(page.text.content, page.isOwner && !page.pack);
  const { sheet } = page;
  if (!(sheet instanceof JournalEntryPageHandlebarsSheet))
    throw new Error(`A journal cannot draw a page of type "${page.type}" without a page sheet.`);
  const { VIEW_PARTS } = sheet.constructor as typeof JournalEntryPageHandlebarsSheet;
  const parts = Object.values(VIEW_PARTS).map(({ template }) => renderTemplate(template, { document: page }));
  return parseHTML((await Promise.all(parts)).join(""));
}

/** Shows one page at a time. */
export class JournalSheet extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal"], position: { width: 780, height: 620 } };
  #pageId: unknown;

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    this.#pageId = options.pageId ?? this.#pageId;
  }

  protected async _renderHTML(): Promise<Node[]> {
    const { document } = this;
    const all = document instanceof JournalEntryPage ? [document] : (document as JournalEntry).pages.contents;
    const pages = sortBy(
      all.filter((page) => page.testUserPermission(game.user, "OBSERVER")),
      ["sort"],
    );
    const open = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    if (!open) return [h("p", { class: "hint" }, "This journal has no pages.")];
    const link = ({ id, name }: JournalEntryPage) =>
      h(
        "button",
        {
          type: "button",
          "aria-current": String(id === open.id),
          onclick: () => this.render({ pageId: id }),
        },
        name,
      );
    const picture = open.src && h("img", { src: open.src, alt: "" });
    return [
      h("nav", { "aria-label": "Pages" }, ...pages.map(link)),
      h("article", { tabindex: 0 }, h("h1", {}, open.name), picture, await bodyOf(open)),
    ];
  }

  /** Nothing here edits, so a locked pack leaves the buttons working. */
  protected override _toggleDisabled(): void {}
}

export class TableSheet extends PlainSheet {
  protected async _renderHTML(): Promise<Node[]> {
    const table = this.document as RollTable;
    const rows = sortBy(table.results.contents, [({ range }) => range[0]]).map(async (result) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, [...new Set(result.range)].join("–")),
        h("td", {}, await enriched(describeResult(result))),
      ),
    );
    return [
      h("div", {}, await enriched(table.description)),
      button(`Draw (${table.formula})`, "dice", () => table.draw()),
      h("table", {}, h("tbody", {}, ...(await Promise.all(rows)))),
    ];
  }

  protected override _toggleDisabled(): void {}
}
