import { characterOf } from "../campaign/campaign.ts";
import type { Character, TestRequest } from "../campaign/character.ts";
import type { Skill } from "../campaign/skills.ts";
import type { Id } from "../core/actor.ts";
import { refuse, type Play } from "../core/play.ts";

/** A character keeps only this many requests. An older one can no longer be answered. */
const REQUESTS_KEPT = 30;

export function openRequest(character: Character, id: Id, skill: Skill): void {
  const { requests } = character;
  const order = Math.max(0, ...Object.values(requests).map((request) => request.order)) + 1;
  for (const [old, request] of Object.entries(requests)) {
    if (request.order <= order - REQUESTS_KEPT) delete requests[old];
  }
  requests[id] = { order, skill, state: "open", readers: [] };
}

export function requestTest(play: Play, { among, skill }: { among: Id[]; skill: Skill }): void {
  const request = play.newId();
  const asked = [...new Set(among)];
  for (const who of asked) openRequest(characterOf(play.campaign, who), request, skill);
  play.emit({ type: "testRequested", among: asked, skill, request });
}

export function requestsFor({ requests }: Pick<Character, "requests">, skill: Skill): TestRequest[] {
  return Object.values(requests).filter((request) => request.skill === skill && request.state === "open");
}

export function requireUnanswered({ id: who, requests }: Character, id: Id, skill: Skill): void {
  const request = requests[id];
  if (request?.skill !== skill) refuse({ reason: "requestGone" });
  if (request.state !== "open") refuse({ reason: "requestAnswered", who });
}

/** One roll answers whoever is waiting for that skill, whether it was made from a card or from the sheet. */
export function answerRequests(play: Play, character: Character, skill: Skill, passed: boolean): void {
  for (const request of requestsFor(character, skill)) {
    request.state = passed ? "passed" : "failed";
    request.readers = [...(play.readers ?? [])];
  }
}
