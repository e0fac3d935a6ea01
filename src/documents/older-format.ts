import { CHANGED_FOES } from "../data/changed-foes.ts";
import { formatOf } from "../data/format.ts";
import { notify } from "../platform/notify.ts";
import { t } from "../platform/words.ts";
import { keysOf } from "../rules/core/records.ts";

const isOld = (document: { _source: object }): boolean => formatOf(document) === 1;

/** For each kind of document, whether one still holds facts that format 2 keeps elsewhere or has changed. */
const NEEDS_UPGRADE = {
  Actor: (actor: Actor.Implementation): boolean =>
    isOld(actor) &&
    (actor.is("party") ||
      actor.is("settlement") ||
      (actor.is("enemy") && CHANGED_FOES.has(actor.system.slug))),
  Combat: isOld,
  JournalEntryPage: (page: JournalEntryPage.Implementation): boolean => page.type === "atlas" && isOld(page),
  JournalEntry: ({ pages }: JournalEntry.Implementation): boolean =>
    pages.some(NEEDS_UPGRADE.JournalEntryPage),
};

/** Once nothing old is found, the world is searched again only if something old arrives, as an import may. */
let mayBeOlder = true;

export function isWorldOlder(): boolean {
  const { Actor, Combat, JournalEntry } = NEEDS_UPGRADE;
  mayBeOlder &&= game.actors.some(Actor) || game.combats.some(Combat) || game.journal.some(JournalEntry);
  return mayBeOlder;
}

function mayWrite(): boolean {
  if (game.user.isGM || !isWorldOlder()) return true;
  notify(t("Refusal.olderFormat"));
  return false;
}

/** Until the upgrade, a sheet shows only part of the campaign, so a player should not act on it. */
export function protectOlderData(): void {
  for (const name of ["Actor", "Item", "ActiveEffect", "Combat", "Combatant"] as const) {
    for (const action of ["Create", "Update", "Delete"] as const) Hooks.on(`pre${action}${name}`, mayWrite);
  }
  for (const name of keysOf(NEEDS_UPGRADE)) {
    const notice = (document: unknown): void => void (mayBeOlder ||= NEEDS_UPGRADE[name](document as never));
    Hooks.on(`create${name}`, notice);
    Hooks.on(`update${name}`, notice);
  }
  Hooks.once("ready", mayWrite);
}
