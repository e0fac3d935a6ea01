import { characterOf } from "../../campaign/campaign.ts";
import { record } from "../../campaign/chronicle.ts";
import { isPursuit, type Encounter } from "../../campaign/encounter.ts";
import { payBribe } from "../../character/buying.ts";
import { spendRune } from "../../character/rune-lore.ts";
import { oddsOf, testSkill } from "../../character/skill-test.ts";
import { forbid, refuse, type Play } from "../../core/play.ts";
import { bribeDiceFor, sendHome } from "../pursuit/contact.ts";
import { featureMet } from "./battle.ts";
import { bestChance, bestTalker, charmOf, skillsAgainst, type EncounterChoice } from "./choices.ts";
import { closeEncounter, isPredator } from "./meeting.ts";

/** What a passed test does. A truce with predators lasts. */
export function makePeace(play: Play, encounter: Encounter, name: string): void {
  const { kind } = encounter;
  closeEncounter(play, encounter);
  if (isPursuit(kind)) return sendHome(play, encounter.id, name);
  const animals = featureMet(play.campaign, encounter);
  if (isPredator(animals)) {
    animals.state = "peace";
    play.emit({ type: "truceMade", species: animals.species });
    record(play, "truceMade", { name, species: animals.species });
  } else {
    play.emit({ type: "talkedPast", band: kind });
    record(play, "talkedPast", { name, band: kind });
  }
}

/** One character makes the party's one test. Unless told who and how, it takes its best chance. */
export function talk(play: Play, encounter: Encounter, { who, skill }: EncounterChoice): void {
  const chosen = who && skill ? { who, skill } : bestTalker(play.campaign, encounter);
  if (!chosen) refuse({ reason: "choiceClosed" });
  if (!skillsAgainst(play.campaign, encounter).includes(chosen.skill))
    forbid(play, { reason: "choiceClosed" });
  const talker = characterOf(play.campaign, chosen.who);
  encounter.tried = true;
  if (testSkill(play, talker, chosen.skill)) makePeace(play, encounter, talker.name);
}

/** One character hides the whole party, as its one test. That holds until the lair's next roll. */
export function hide(play: Play, encounter: Encounter, { who }: EncounterChoice): void {
  const hider = who ?? bestChance(play.campaign, ["hide"])?.who ?? refuse({ reason: "choiceClosed" });
  encounter.tried = true;
  if (!testSkill(play, characterOf(play.campaign, hider), "hide")) return;
  closeEncounter(play, encounter);
  play.emit({ type: "stayedHidden", band: encounter.kind });
}

/** The party's one test against pursuers, who keep the coins either way. */
export function bribe(play: Play, encounter: Encounter, { who }: EncounterChoice): void {
  const { campaign } = play;
  const briber = characterOf(campaign, who ?? refuse({ reason: "choiceClosed" }));
  if (oddsOf(campaign, briber, "bribe").pips === 0) refuse({ reason: "choiceClosed" });
  encounter.tried = true;
  const passed = testSkill(play, briber, "bribe");
  payBribe(play, briber, bribeDiceFor(campaign, encounter));
  if (passed) makePeace(play, encounter, briber.name);
}

/** The Charm rune wins people over with no test. */
export function charm(play: Play, encounter: Encounter, { who = "" }: EncounterChoice): void {
  const caster = characterOf(play.campaign, who);
  spendRune(play, caster, charmOf(caster)?.item ?? refuse({ reason: "choiceClosed" }));
  makePeace(play, encounter, caster.name);
}
