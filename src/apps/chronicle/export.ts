import { uniq } from "es-toolkit";
import { knownCampaign } from "../../commands/known.ts";
import { t } from "../../platform/words.ts";
import { chapterOf } from "../../rules/campaign/chronicle.ts";
import { savePng } from "../atlas/export.ts";
import { choose } from "../base/ask.ts";
import { bookOf, spreadsOf, type Book } from "./book.ts";
import { markdownOf } from "./markdown.ts";
import { htmlOf, pageOf, pictureOf } from "./page.ts";
import { bookTitle, chapterView } from "./view.ts";

async function printed(book: Book, numbers: readonly number[]): Promise<Document> {
  return pageOf({
    title: bookTitle(book.campaign),
    ...(await spreadsOf(book, numbers, { mode: "printed" })),
  });
}

/** It holds what this user knows. A chapter in which nothing was written is left out. */
export async function askToSave(): Promise<void> {
  const kind = await choose(t("Chronicle.save"), t("Chronicle.saveAsk"), [
    { value: "html", label: t("Chronicle.savePage") },
    { value: "md", label: t("Chronicle.saveMarkdown") },
  ]);
  if (!kind) return;
  const book = bookOf(knownCampaign());
  const numbers = uniq([...book.story.map(({ day }) => day), book.lastDay].map(chapterOf));
  const name = [t("Chronicle.fileName"), kind].join(".");
  if (kind === "html")
    return foundry.utils.saveDataToFile(htmlOf(await printed(book, numbers)), "text/html", name);
  const chapters = numbers.map((number) => chapterView({ ...book, mode: "printed" }, book.chapter(number)));
  foundry.utils.saveDataToFile(markdownOf(bookTitle(book.campaign), chapters), "text/markdown", name);
}

export async function shareChapter(number: number): Promise<void> {
  const page = await printed(bookOf(knownCampaign()), [number]);
  await savePng(await pictureOf(page), t("Chronicle.pictureName", { number }));
}
