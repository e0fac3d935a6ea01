import { compact, sumBy } from "es-toolkit";
import { t } from "../../../platform/words.ts";
import { partyIn } from "../../../rules/campaign/campaign.ts";
import { daysUntilAgents } from "../../../rules/campaign/party.ts";
import { hasCollector } from "../../../rules/campaign/settlement.ts";
import { canAdvance } from "../../../rules/character/vocation.ts";
import { hasArchive } from "../../../rules/house-rules/archives.ts";
import { itemsOfType } from "../../../rules/items/item.ts";
import { captivesToRansom } from "../../../rules/trade/services.ts";
import { RETINUES } from "../../../rules/trade/representative.ts";
import { partyOwes } from "../../../rules/world/pursuit/collectors.ts";
import { areAgentsOut } from "../../../rules/world/pursuit/pursuers.ts";
import { commandButton, type Button } from "../../base/buttons.ts";
import { openAdvance } from "../../character/open.ts";
import { askArchive } from "../dialogs.ts";
import { LAIR_ICONS } from "../icons.ts";
import { testButton } from "./header.ts";
import { occupationsView, type Service } from "./occupations.ts";
import type { ShopContext } from "./shop.ts";

const TOWN_SKILLS = ["bribe", "pickpocket", "counterfeit", "law"] as const;

function clockOf({ campaign }: ShopContext): string {
  const party = partyIn(campaign);
  if (areAgentsOut(campaign)) return t("Trade.collector.hunted");
  if (party?.atCollector) return t("Trade.collector.done", { day: party.agentsOn });
  if (!party || !partyOwes(campaign)) return t("Trade.collector.clear");
  return t("Trade.collector.due", { count: daysUntilAgents(campaign) });
}

function collectorView(shop: ShopContext) {
  const { campaign, customer, mine, away } = shop;
  if (!customer || away) return { clock: clockOf(shop), buttons: [] };
  const checkedIn = partyIn(campaign)?.atCollector === true;
  const advancing = mine.filter((member) => canAdvance(campaign, member));
  return {
    clock: clockOf(shop),
    buttons: [
      commandButton(t("Trade.collector.checkIn"), "checkIn", {}, { soft: !checkedIn }),
      ...advancing.map(({ id, name }) => ({
        label: t("Trade.collector.advance", { who: name }),
        soft: true,
        press: () => openAdvance(id),
      })),
    ],
    hint: advancing.length === 0 && t("Trade.collector.advanceAtZero"),
  };
}

/** What the place offers besides its occupations. */
function otherServices({ campaign, settlement, customer }: ShopContext): Service[] {
  const services: Service[] = [];
  const add = (key: string, icon: string, buttons: Service["buttons"]) =>
    services.push({ icon, title: t(`Trade.${key}.title`), detail: t(`Trade.${key}.detail`), buttons });
  const captors = (customer?.group ?? []).filter((member) => itemsOfType(member, "captive").length > 0);
  const count = sumBy(captors, (member) => captivesToRansom(campaign, member, settlement.id).length);
  if (customer && captors.length > 0 && hasCollector(settlement)) {
    add("captives", "manacles", [
      commandButton(
        t("Trade.captives.ransom", { count: Math.max(1, count) }),
        "ransomCaptives",
        customer.groupVisit,
        { unavailable: count === 0 },
      ),
    ]);
  }
  if (campaign.settings.archives && hasArchive(settlement)) {
    add(
      "archive",
      "bookshelf",
      customer ? [{ label: t("Trade.archive.ask"), press: () => askArchive(customer.visit) }] : [],
    );
  }
  if (settlement.size === "fort") add("garrison", "guards", []);
  return services;
}

/** The groups that the GM can send against the party. */
function fightButtons({ settlement: { size, representative }, away }: ShopContext): Button[] {
  if (!game.user.isGM || away) return [];
  const groups = [representative && RETINUES[representative.rank], size === "fort" && ("garrison" as const)];
  return compact(groups).map((group) => {
    const label = t(group === "garrison" ? "Trade.fightGarrison" : "Trade.fightGuards");
    return commandButton(label, "addGroup", { group, party: true }, { harmful: true });
  });
}

export function servicesView(shop: ShopContext) {
  const { settlement, customer, away, barred } = shop;
  const { lair } = settlement;
  const tests = customer && !away ? TOWN_SKILLS.map((skill) => testButton(shop, customer, skill)) : [];
  return {
    lair: lair && {
      icon: LAIR_ICONS[lair],
      title: t(`Trade.lair.${lair}.title`),
      detail: t(`Trade.lair.${lair}.detail`),
    },
    collector: hasCollector(settlement) && collectorView(shop),
    services: [...otherServices(shop), ...occupationsView(shop)].map((service) => ({
      ...service,
      buttons: service.buttons.map((button) => ({ ...button, unavailable: barred || button.unavailable })),
    })),
    actions: [...tests, ...fightButtons(shop)],
  };
}
