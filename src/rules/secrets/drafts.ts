import type { Campaign } from "../campaign/campaign.ts";
import { findItem } from "../items/stock.ts";
import { onlyKnown } from "./viewer.ts";

/** A draft is known once a character has it or is about to, or the pack of a known vocation holds it. */
export function knownDrafts(campaign: Campaign): Campaign {
  if (Object.keys(campaign.drafts).length === 0) return campaign;
  const held = Object.values(campaign.characters).flatMap(({ items }) => items);
  const decisions = Object.values(campaign.fights).flatMap(({ aftermath }) =>
    Object.values(aftermath?.decisions ?? {}),
  );
  const granted = decisions.flatMap(({ pack }) => (pack && findItem(campaign, pack)) || []);
  const items = [...Object.values(campaign.homebrew), ...held, ...granted];
  const slugs = new Set(items.flatMap((item) => [item.slug, ...(item.type === "vocation" ? item.pack : [])]));
  const drafts = onlyKnown(campaign.drafts, (_draft, slug) => slugs.has(slug));
  return drafts === campaign.drafts ? campaign : { ...campaign, drafts };
}
