import { knownJobs } from "../../../rules/secrets/jobs.ts";
import { offersView } from "../../jobs/list-view.ts";
import { standingView } from "../../living/standing-view.ts";
import { townNewsView } from "../../living/news-view.ts";
import { settlementPeopleView } from "../../people/list-view.ts";
import { talkView } from "../../work/talk-view.ts";
import type { ShopContext } from "./shop.ts";

/** The life of the place, apart from its trade. */
export function townView({ campaign, settlement }: ShopContext, editing: boolean) {
  const { isGM } = game.user;
  const { livingWorld } = campaign.settings;
  return {
    offers: offersView(campaign, settlement.id, isGM),
    // A GM may be playing alone, so what is unheard waits for Edit.
    talk: talkView(editing ? campaign : knownJobs(campaign), settlement, isGM && editing),
    people: settlementPeopleView(campaign, settlement.id, isGM),
    standing: livingWorld && standingView(campaign, settlement, isGM),
    news: livingWorld && townNewsView(campaign, settlement, isGM, editing),
  };
}
