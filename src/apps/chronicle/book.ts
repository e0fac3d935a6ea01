import { range } from "es-toolkit";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { chapterOf } from "../../rules/campaign/chronicle.ts";
import { chapterIn, lastDayOf } from "../../rules/story/chapter.ts";
import { passagesOf } from "../../rules/story/passages.ts";
import { loadFaces } from "../atlas/art/lettering.ts";
import type { Reading } from "./rows-view.ts";
import { Teller } from "./story.ts";
import { trailDefinitions, trailView } from "./trail-art.ts";
import { chapterView } from "./view.ts";

/** A campaign's story, of which any chapter can be made without the others. */
export function bookOf(campaign: Campaign) {
  const story = passagesOf(campaign);
  const lastDay = lastDayOf(campaign, story);
  return {
    campaign,
    story,
    lastDay,
    numbers: range(1, chapterOf(lastDay) + 1),
    teller: new Teller(story),
    chapter: (number: number) => chapterIn(campaign, story, number),
  };
}

export type Book = ReturnType<typeof bookOf>;

/** Chapters as open books, and what their maps refer to. */
export async function spreadsOf(
  book: Book,
  numbers: readonly number[],
  how: Pick<Reading, "mode" | "unfolded">,
) {
  await loadFaces();
  const spreads = numbers.map(book.chapter).map((chapter) => ({
    ...chapterView({ ...book, ...how }, chapter),
    trail: trailView(book.campaign, book.story, chapter),
  }));
  const markup = spreads.map(({ trail }) => trail?.markup ?? "").join("");
  return { spreads, definitions: markup && (await trailDefinitions(markup)) };
}
