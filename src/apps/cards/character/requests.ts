import { t } from "../../../platform/words.ts";
import type { Campaign } from "../../../rules/campaign/campaign.ts";
import type { Character, TestRequest } from "../../../rules/campaign/character.ts";
import type { Skill } from "../../../rules/campaign/skills.ts";
import { oddsOf } from "../../../rules/character/skill-test.ts";
import type { Id } from "../../../rules/core/actor.ts";
import { commandButton, type Button } from "../../base/buttons.ts";
import { noChanceNote } from "../../no-chance.ts";
import type { Card, Part, Tone } from "../parts.ts";
import { buttonsFor } from "../shapes.ts";

type Asked = { skill: Skill; request?: Id | undefined };

const TONES: Record<TestRequest["state"], Tone> = {
  open: "plain",
  rolled: "plain",
  passed: "good",
  failed: "harm",
};

/** A card that names no request can always be answered. */
export function isOpen({ requests }: Character, request: Id | undefined): boolean {
  return !request || requests[request]?.state === "open";
}

export function requestButton(
  campaign: Campaign,
  character: Character,
  { skill, request }: Asked,
  solid: boolean,
): Button {
  const label = t("Request.roll", { who: character.name, pips: oddsOf(campaign, character, skill).pips });
  const note = noChanceNote(campaign, character, skill);
  return commandButton(label, "useSkill", { who: character.id, skill, request }, { solid, note });
}

/** One character's part in a request: their button, or how they stand. */
export function answerRow(card: Card, character: Character, asked: Asked, solid = false): Part[] {
  const { id: who, name, requests } = character;
  const roll = buttonsFor(who, [requestButton(card.campaign, character, asked, solid)]);
  if (roll.length > 0 && isOpen(character, asked.request)) return roll;
  const state = requests[asked.request ?? ""]?.state ?? "open";
  return [{ kind: "line", tone: TONES[state], text: t(`Request.state.${state}`, { who: name }) }];
}
