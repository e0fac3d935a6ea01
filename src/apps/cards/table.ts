import { FIGHT_COMMANDS } from "../../commands/definitions/table.ts";
import { keysOf, recordOf } from "../../rules/core/records.ts";
import { AFTERMATH_LAYOUTS, AFTERMATH_PRESENTERS } from "./aftermath.ts";
import { AMBITION_PRESENTERS } from "./ambitions.ts";
import { CAREER_LAYOUTS, CAREER_PRESENTERS } from "./character/career.ts";
import { DEBT_PRESENTERS } from "./character/debt.ts";
import { TEST_RULE_PRESENTERS } from "./character/house-rules.ts";
import { SKILL_PRESENTERS } from "./character/skills.ts";
import { DECIDING_PRESENTERS } from "./deciding.ts";
import { BLOW_PRESENTERS } from "./fight/blows.ts";
import { COURSE_PRESENTERS } from "./fight/course.ts";
import { fightLayout } from "./fight/run.ts";
import { JOB_LAYOUTS, JOB_PRESENTERS } from "./jobs.ts";
import { LIVING_PRESENTERS } from "./living.ts";
import type { Layouts, Presenters } from "./parts.ts";
import { PERSON_PRESENTERS } from "./people.ts";
import { PLACE_PRESENTERS } from "./places.ts";
import { REGION_PRESENTERS } from "./regions.ts";
import { TRADE_PRESENTERS } from "./trade.ts";
import { WORK_PRESENTERS } from "./work.ts";
import { ENCOUNTER_PRESENTERS } from "./world/encounters.ts";
import { WORLD_LAYOUTS } from "./world/layouts.ts";
import { NIGHT_PRESENTERS } from "./world/night.ts";
import { PARTY_PRESENTERS } from "./world/parties.ts";
import { TRAVEL_PRESENTERS } from "./world/travel.ts";

export const PRESENTERS: Presenters = {
  ...AFTERMATH_PRESENTERS,
  ...CAREER_PRESENTERS,
  ...DEBT_PRESENTERS,
  ...SKILL_PRESENTERS,
  ...TEST_RULE_PRESENTERS,
  ...TRADE_PRESENTERS,
  ...BLOW_PRESENTERS,
  ...COURSE_PRESENTERS,
  ...PERSON_PRESENTERS,
  ...PLACE_PRESENTERS,
  ...JOB_PRESENTERS,
  ...DECIDING_PRESENTERS,
  ...LIVING_PRESENTERS,
  ...WORK_PRESENTERS,
  ...AMBITION_PRESENTERS,
  ...REGION_PRESENTERS,
  ...TRAVEL_PRESENTERS,
  ...NIGHT_PRESENTERS,
  ...PARTY_PRESENTERS,
  ...ENCOUNTER_PRESENTERS,
};

export const LAYOUTS: Layouts = {
  ...AFTERMATH_LAYOUTS,
  ...CAREER_LAYOUTS,
  ...recordOf(keysOf(FIGHT_COMMANDS), () => fightLayout),
  ...JOB_LAYOUTS,
  ...WORLD_LAYOUTS,
};
