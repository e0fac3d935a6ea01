import { registerCampaignWatch } from "./base/campaign-watch.ts";
import { registerHandlebars } from "./base/handlebars.ts";
import { registerCards } from "./cards/render.ts";

export function registerApps(): void {
  registerCampaignWatch();
  registerCards(registerHandlebars());
}
