import type { Presenters } from "../parts.ts";
import { CAREER_PRESENTERS } from "./career.ts";
import { DEBT_PRESENTERS } from "./debt.ts";
import { TEST_RULE_PRESENTERS } from "./house-rules.ts";
import { SKILL_PRESENTERS } from "./skills.ts";

export { CAREER_LAYOUTS as CHARACTER_LAYOUTS } from "./career.ts";

export const CHARACTER_PRESENTERS: Presenters = {
  ...CAREER_PRESENTERS,
  ...DEBT_PRESENTERS,
  ...SKILL_PRESENTERS,
  ...TEST_RULE_PRESENTERS,
};
