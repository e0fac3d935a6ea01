import { CHARACTER_LAYOUTS, CHARACTER_PRESENTERS } from "./character.ts";
import type { Layouts, Presenters } from "./parts.ts";

export const PRESENTERS: Presenters = {
  ...CHARACTER_PRESENTERS,
};

export const LAYOUTS: Layouts = {
  ...CHARACTER_LAYOUTS,
};
