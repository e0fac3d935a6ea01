import { differenceBy, partition } from "es-toolkit";
import { itemNameAndImage } from "../../commands/stores/items.ts";
import { listed, t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import type { Character } from "../../rules/campaign/character.ts";
import { debtOf } from "../../rules/debt/ledger.ts";
import type { Item } from "../../rules/items/item.ts";
import { freeSlots } from "../../rules/items/slots.ts";

function namesOf(items: Item[]): string {
  return listed(items.map((item) => itemNameAndImage(item).name));
}

function changesTo(before: Character, after: Character): { text: string; harm: boolean }[] {
  const lost = differenceBy(before.items, after.items, ({ id }) => id);
  const added = differenceBy(after.items, before.items, ({ id }) => id);
  const [captives, gained] = partition(added, ({ type }) => type === "captive");
  const change = (key: string, count: number, harm: boolean, blanks = {}) =>
    count > 0 ? [{ text: t(`Aftermath.change.${key}`, { count, ...blanks }), harm }] : [];
  return [
    ...change("stamina", before.stamina.max - after.stamina.max, true),
    ...change("lost", lost.length, true, { items: namesOf(lost) }),
    ...change("gemsLost", before.gems - after.gems, true),
    ...change("gained", gained.length, false, { items: namesOf(gained) }),
    ...change("captives", captives.length, false),
    ...change("gems", after.gems - before.gems, false),
  ];
}

/** A row for each character whom the aftermath would change. */
export function changesView(before: Campaign, after: Campaign): object[] {
  return Object.values(after.characters).flatMap((character) => {
    const was = before.characters[character.id];
    if (!was) return [];
    const [from, to] = [debtOf(before, was), debtOf(after, character)];
    if (was === character && from === to) return [];
    const changes = changesTo(was, character);
    if (freeSlots(character) < 0) changes.push({ text: t("Aftermath.overflows"), harm: true });
    if (from === to && changes.length === 0) return [];
    return { name: character.name, changes, from, to, amount: to - from, harm: to > from };
  });
}
