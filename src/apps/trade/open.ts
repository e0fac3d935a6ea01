// The ways into trade's windows. Each loads its code when it is first asked for.
import { actorFor } from "../../documents/actor.ts";
import { notify } from "../../platform/notify.ts";
import { t } from "../../platform/words.ts";
import type { Id } from "../../rules/actor.ts";
import type { Inquiry } from "../../rules/house-rules/archives.ts";
import type { Coord } from "../../rules/world/geometry.ts";
import { openAtlas } from "../atlas/open.ts";

export function openSettlement(id: Id): void {
  const sheet = actorFor(id)?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) void sheet.render({ force: true });
  else notify(t("Refusal.settlementGone"));
}

export async function openTradeBook(): Promise<void> {
  await (await import("./book.ts")).tradeBookWindow.render({ force: true });
}

/** The action of a route's button. */
export async function drawRoute(_event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
  await openAtlas({ route: { way: JSON.parse(dataset.way ?? "[]") as Coord[], label: dataset.label ?? "" } });
}

export async function rollSettlement(): Promise<void> {
  await (await import("./dialogs.ts")).askToRollSettlement();
}

export async function ruleOnInquiry(inquiry: Inquiry): Promise<void> {
  await (await import("./dialogs.ts")).askArchive(inquiry, inquiry);
}
