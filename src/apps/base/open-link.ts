import { topicUuid, type Topic } from "../../data/compendia.ts";
import { notify } from "../../platform/notify.ts";
import { t } from "../../platform/words.ts";

interface Shown {
  id: string | null;
  parent: Shown | null;
  sheet: { render(options: object): unknown } | null;
}

/** Opens a document's sheet, or a journal at one of its pages. */
export async function openLink(uuid: string): Promise<void> {
  const found = await fromUuid(uuid);
  if (!found) return notify(t("Action.linkGone"));
  const { id, parent, sheet } = found as unknown as Shown;
  await (found instanceof JournalEntryPage
    ? parent?.sheet?.render({ force: true, pageId: id })
    : sheet?.render({ force: true }));
}

export const openRules = (topic: Topic): Promise<void> => openLink(topicUuid(topic));
