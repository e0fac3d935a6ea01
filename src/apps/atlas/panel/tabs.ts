import { isEmptyObject } from "es-toolkit";
import { t } from "../../../platform/words.ts";
import type { Coord } from "../../../rules/campaign/map/geometry.ts";
import type { Id } from "../../../rules/core/actor.ts";
import { jobsTabView, partyJobs } from "../../jobs/atlas-view.ts";
import { peopleTabView } from "../../people/list-view.ts";
import type { AtlasContext } from "../context.ts";
import type { AtlasWindow } from "../window.ts";

const TABS = { here: "position-marker", jobs: "scroll-unfurled", people: "three-friends" };

type Tab = keyof typeof TABS;

/** The panel's pages while playing. A world with no jobs, rumors or people has only the first, and no tabs. */
export class PanelTabs {
  tab: Tab = "here";

  constructor(readonly host: AtlasWindow) {}

  view({ campaign, selected, isGM, job }: AtlasContext) {
    const { host } = this;
    if ([campaign.jobs, campaign.rumors, campaign.people].every(isEmptyObject)) return {};
    const tabs = Object.entries(TABS).map(([id, icon]) => ({
      id,
      icon,
      key: `tab-${id}`,
      label: t(`Atlas.Tab.${id}`),
      count: id === "jobs" && partyJobs(campaign).length,
      active: id === this.tab,
      press: () => {
        this.tab = id as Tab;
        return host.render();
      },
    }));
    const ways = { toggleRoute: (id: Id) => host.toggleRoute(id), show: (at: Coord) => host.inspect(at) };
    return {
      pages: tabs,
      jobsPage: this.tab === "jobs" && jobsTabView(campaign, { isGM, selected, routeShown: job, ...ways }),
      peoplePage: this.tab === "people" && peopleTabView(campaign, selected, isGM),
    };
  }
}
