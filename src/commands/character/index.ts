import { BELONGING_COMMANDS } from "./belongings.ts";
import { CAREER_COMMANDS } from "./career.ts";
import { LEDGER_COMMANDS } from "./ledger.ts";
import { PARTY_COMMANDS } from "./party.ts";
import { SKILL_COMMANDS } from "./skills.ts";

export const CHARACTER_COMMANDS = {
  ...BELONGING_COMMANDS,
  ...CAREER_COMMANDS,
  ...LEDGER_COMMANDS,
  ...PARTY_COMMANDS,
  ...SKILL_COMMANDS,
};
