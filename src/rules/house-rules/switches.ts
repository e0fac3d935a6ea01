import type { Campaign } from "../campaign.ts";
import { refuse } from "../play.ts";
import type { RuleSetting } from "../settings.ts";

export function requireHouseRule({ settings }: Campaign, rule: RuleSetting): void {
  if (!settings[rule]) refuse({ reason: "houseRuleOff" });
}
