import { AFTERMATH_LAYOUTS, AFTERMATH_PRESENTERS } from "./aftermath.ts";
import { CHARACTER_LAYOUTS, CHARACTER_PRESENTERS } from "./character/index.ts";
import { FIGHT_LAYOUTS, FIGHT_PRESENTERS } from "./fight/index.ts";
import type { Layouts, Presenters } from "./parts.ts";
import { TRADE_PRESENTERS } from "./trade.ts";
import { WORLD_LAYOUTS, WORLD_PRESENTERS } from "./world/index.ts";

export const PRESENTERS: Presenters = {
  ...AFTERMATH_PRESENTERS,
  ...CHARACTER_PRESENTERS,
  ...TRADE_PRESENTERS,
  ...FIGHT_PRESENTERS,
  ...WORLD_PRESENTERS,
};

export const LAYOUTS: Layouts = {
  ...AFTERMATH_LAYOUTS,
  ...CHARACTER_LAYOUTS,
  ...FIGHT_LAYOUTS,
  ...WORLD_LAYOUTS,
};
