import { CHARACTER_LAYOUTS, CHARACTER_PRESENTERS } from "./character.ts";
import type { Layouts, Presenters } from "./parts.ts";
import { WORLD_LAYOUTS, WORLD_PRESENTERS } from "./world/index.ts";

export const PRESENTERS: Presenters = {
  ...CHARACTER_PRESENTERS,
  ...WORLD_PRESENTERS,
};

export const LAYOUTS: Layouts = {
  ...CHARACTER_LAYOUTS,
  ...WORLD_LAYOUTS,
};
