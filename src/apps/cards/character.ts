import { CAREER_PRESENTERS } from "./character/career.ts";
import { DEBT_PRESENTERS } from "./character/debt.ts";
import { TEST_RULE_PRESENTERS } from "./character/house-rules.ts";
import { SKILL_PRESENTERS } from "./character/skills.ts";
import type { Presenters } from "./parts.ts";

export { CAREER_LAYOUTS as CHARACTER_LAYOUTS } from "./character/career.ts";

export const CHARACTER_PRESENTERS: Presenters = {
  ...CAREER_PRESENTERS,
  ...DEBT_PRESENTERS,
  ...SKILL_PRESENTERS,
  ...TEST_RULE_PRESENTERS,
};
