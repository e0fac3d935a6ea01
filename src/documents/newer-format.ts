import { isNewer, isWorldNewer } from "../data/format.ts";
import { notify } from "../platform/notify.ts";
import { t } from "../platform/words.ts";

function warn(): void {
  notify(t("Refusal.newerFormat"), "error");
}

/** Saving a later version's data through our schemas would drop whatever they do not know. */
export function protectNewerData(): void {
  const mayUpdate = (document: { _source: object }): boolean => {
    if (isNewer(document)) warn();
    return !isNewer(document);
  };
  for (const name of ["Actor", "Item", "Combat", "Combatant", "JournalEntryPage"] as const) {
    Hooks.on(`preUpdate${name}`, mayUpdate);
  }
  Hooks.once("ready", () => {
    if (isWorldNewer()) warn();
  });
}
