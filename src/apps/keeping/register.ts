import { isByCommand } from "../../commands/engine/write.ts";
import { readCampaign } from "../../commands/stores/campaign.ts";
import { SPARE } from "../../commands/stores/journal.ts";
import { notify } from "../../platform/notify.ts";
import { listed, t } from "../../platform/words.ts";
import { SwordJournal, withOwnSettlements } from "./copies.ts";
import { JOURNALS, removalOf, type ProtectedDocument } from "./removals.ts";

const NAMES_SHOWN = 3;

/** A GM who is refused is offered the command that does it on purpose. */
function mayDelete(document: ProtectedDocument): boolean {
  if (!removalOf(document, readCampaign())) return true;
  if (game.user.isGM) void import("./offer.ts").then(({ offerRemoval }) => offerRemoval(document));
  else notify(t("Keeping.askGM", { name: document.name }));
  return false;
}

function mayDeletePage({ type, parent }: JournalEntryPage.Implementation): boolean {
  return !parent || !JOURNALS.some(({ journal }) => journal.type === type) || mayDelete(parent);
}

function isWithin(folder: Folder.Implementation | null, outer: Folder.Implementation): boolean {
  return folder !== null && (folder === outer || isWithin(folder.folder, outer));
}

/** The server deletes a folder's contents, and asks none of them. */
function mayDeleteContents(folder: Folder.Implementation): boolean {
  const campaign = readCampaign();
  const kept = [...game.actors, ...game.journal].filter(
    (document) => isWithin(document.folder, folder) && removalOf(document, campaign),
  );
  if (kept.length === 0) return true;
  const names = listed(kept.slice(0, NAMES_SHOWN).map(({ name }) => name));
  notify(t("Keeping.folder", { folder: folder.name, names, count: kept.length }));
  return false;
}

/** Whether these pages are of a record that is in use already. Nothing, if they are of no record. */
function isSpare(pages: readonly { type?: string }[]): boolean | undefined {
  const copied = JOURNALS.filter(({ journal }) => pages.some(({ type }) => type === journal.type));
  return copied.length > 0 ? copied.some(({ journal }) => journal.inUse()) : undefined;
}

function mayImport(document: ProtectedDocument, data: { pages?: { type?: string }[] }): boolean {
  if (removalOf(document, readCampaign())) {
    notify(t("Keeping.import", { name: document.name }));
    return false;
  }
  const spare = isSpare(data.pages ?? []);
  const replacesOwn = JOURNALS.some(({ journal }) => journal.inUse() === document);
  if (spare !== undefined) foundry.utils.setProperty(data, SPARE, spare && !replacesOwn);
  return true;
}

/** Refuses each of Foundry's own ways of destroying a document, where the campaign would lose by it. */
export function registerKeeping(): void {
  CONFIG.JournalEntry.documentClass = SwordJournal;
  Hooks.on("preDeleteActor", (actor, options) => isByCommand(options) || mayDelete(actor));
  Hooks.on("preDeleteJournalEntry", (journal, options) => isByCommand(options) || mayDelete(journal));
  Hooks.on("preDeleteJournalEntryPage", (page, options) => isByCommand(options) || mayDeletePage(page));
  Hooks.on(
    "preDeleteFolder",
    (folder, options) => !foundry.utils.getProperty(options, "deleteContents") || mayDeleteContents(folder),
  );
  Hooks.on("curvedSword.beforeImport", mayImport);
  Hooks.on("preCreateJournalEntry", (journal, _data, options) => {
    const spare = isByCommand(options) ? undefined : isSpare(journal.pages.contents);
    if (spare !== undefined) journal.updateSource(foundry.utils.expandObject({ [SPARE]: spare }));
    if (spare) journal.updateSource({ pages: journal.toObject().pages.map(withOwnSettlements) });
  });
}
