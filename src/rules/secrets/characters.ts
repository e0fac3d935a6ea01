import { mapValues } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import type { Character, TestRequest } from "../campaign/character.ts";
import { isReader, onlyKnown, type Viewer } from "./viewer.ts";

/** A private answer looks like none. The character's owner knows that it was given, even if it was blind. */
function knownRequest(request: TestRequest, viewer: Viewer, owned: boolean): TestRequest {
  return isReader(viewer, request) ? request : { ...request, state: owned ? "rolled" : "open", readers: [] };
}

function knownCharacter(character: Character, viewer: Viewer): Character {
  const { id, offers, requests } = character;
  if ([...Object.values(offers), ...Object.values(requests)].every((kept) => isReader(viewer, kept)))
    return character;
  return {
    ...character,
    offers: onlyKnown(offers, (offer) => isReader(viewer, offer)),
    requests: mapValues(requests, (request) => knownRequest(request, viewer, viewer.owns(id))),
  };
}

/** What a private test or question left behind is as private as it was. */
export function knownCharacters(campaign: Campaign, viewer: Viewer): Campaign {
  const questions = onlyKnown(campaign.questions, (question) => isReader(viewer, question));
  const characters = mapValues(campaign.characters, (character) => knownCharacter(character, viewer));
  const same = Object.values(characters).every((known) => known === campaign.characters[known.id]);
  return same && questions === campaign.questions ? campaign : { ...campaign, questions, characters };
}
