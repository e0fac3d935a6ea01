import { characterOf, type Campaign } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import { isWanted } from "../campaign/job.ts";
import { hasCollector } from "../campaign/settlement.ts";
import { requireTogether } from "../campaign/together.ts";
import { whereabouts } from "../campaign/whereabouts.ts";
import { pay } from "../character/buying.ts";
import type { Id } from "../core/actor.ts";
import { rollDigits } from "../core/dice.ts";
import { forbid, refuse, type Play } from "../core/play.ts";
import { addDebt } from "../debt/ledger.ts";
import { itemsOfType, type Item } from "../items/item.ts";
import { removeItem } from "../items/slots.ts";
import { bedPrice, needsBed } from "./inn.ts";
import type { GroupVisit } from "./market.ts";
import { visit, visitOccupation } from "./visit.ts";

export function stayAtInn(play: Play, { settlement, traders }: GroupVisit): void {
  const { campaign } = play;
  const place = visitOccupation(play, settlement, "innkeeper");
  requireTogether(play, traders);
  if (whereabouts(campaign).haunted) forbid(play, { reason: "trollsAllowNoRest" });
  const guests = traders
    .map((who) => characterOf(campaign, who))
    .filter((guest) => needsBed(campaign, guest));
  if (guests.length === 0) refuse({ reason: "noNeedOfInn" });
  const price = bedPrice(campaign, place);
  for (const guest of guests) {
    play.emit({ type: "lodged", who: guest.id });
    if (price > 0) pay(play, [guest], price, { reason: "inn", subject: place.name });
    guest.bed = { settlement, day: campaign.day };
  }
}

/** The captives that a settlement will pay for: all but its own guards, and those whom a job asks for. */
export function captivesToRansom({ jobs }: Campaign, captor: Character, settlement: Id): Item<"captive">[] {
  return itemsOfType(captor, "captive").filter(
    ({ guardOf, name, slug }) => guardOf !== settlement && !isWanted(jobs, name || slug),
  );
}

/** Each ransom is rolled on delivery, and goes to whoever brought the captive in. */
export function ransomCaptives(play: Play, { settlement, traders }: GroupVisit): void {
  if (!hasCollector(visit(play, settlement))) forbid(play, { reason: "noCollector" });
  requireTogether(play, traders);
  const captors = traders.map((who) => characterOf(play.campaign, who));
  const held = captors.flatMap((captor) =>
    captivesToRansom(play.campaign, captor, settlement).map((captive) => ({ captor, captive })),
  );
  if (held.length === 0) {
    const [kept] = captors.flatMap((captor) => itemsOfType(captor, "captive"));
    if (!kept) refuse({ reason: "noCaptives" });
    refuse(kept.guardOf === settlement ? { reason: "ownGuards", settlement } : { reason: "captiveWanted" });
  }
  for (const { captor, captive } of held) {
    const roll = rollDigits(play.dice, 2);
    const bonus = captive.ransomBonus;
    removeItem(captor, captive.id);
    play.emit({ type: "captiveRansomed", who: captor.id, item: captive.id, roll, bonus });
    addDebt(play, captor, -(roll.total + bonus), {
      reason: "captive",
      subject: captive.name || captive.slug,
    });
  }
}
