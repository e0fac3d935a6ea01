import { sumBy } from "es-toolkit";
import { entryNumbered, nextNumber, record, recordLearning, type Entry } from "../campaign/chronicle.ts";
import { asParty } from "../campaign/focus.ts";
import type { Words } from "../campaign/job.ts";
import type { Id } from "../core/actor.ts";
import { happened, type EventOf, type GameEvent } from "../core/events.ts";
import { snapshot, type Follower, type Play } from "../core/play.ts";
import { deedsOf } from "./deeds.ts";
import { hideDeed } from "./editing.ts";
import { keepDeedsOfTheRemoved, stampLines } from "./stamping.ts";

const HAS_SPOILS = /^(lairCleared|placeCleared|fight\.(players|enemies|neither))$/;

/** A fight's treasure goes with what it cleared, or else with the fight itself. Both have just been written. */
function addSpoils({ campaign: { chronicle } }: Play, events: readonly GameEvent[]): void {
  const coins = sumBy(events, (event) =>
    event.type === "debtChanged" && event.cause.reason === "treasure" ? -event.amount : 0,
  );
  for (let number = nextNumber(chronicle) - 1; coins > 0 && number >= 0; number--) {
    const entry = entryNumbered(chronicle, number);
    if (entry && HAS_SPOILS.test(entry.kind)) return void (entry.values.coins = coins);
  }
}

/** Only a strong opinion is worth a line. */
const STANDINGS_TOLD: Record<number, string> = {
  [-3]: "enemies",
  [-2]: "shunned",
  2: "friends",
  3: "heroes",
};

function newsWords({ text, telling, place, representative }: EventOf<"newsHeard">["news"]): Words {
  return text || { key: `Living.telling.${telling}`, values: { place, name: representative?.name ?? "" } };
}

function tell(play: Play, event: GameEvent): unknown {
  const { campaign } = play;
  const recordFor = (party: Id | undefined, ...entry: [string, Entry["values"], Entry["words"]?]): void =>
    asParty(play, { id: party ?? campaign.focus.party }, () => record(play, ...entry));
  const townNamed = (id: Id): string => campaign.settlements[id]?.name ?? "";
  const metPerson = (id: Id) => (campaign.people[id]?.met ? campaign.people[id] : undefined);
  switch (event.type) {
    case "characterRemoved":
    case "partyRemoved":
      return keepDeedsOfTheRemoved(play);
    case "chronicleCleared":
      return deedsOf(snapshot(campaign)).forEach(({ source }) => hideDeed(campaign, source));
    case "jobTaken":
      return recordFor(event.party, "jobTaken", { patron: event.patron, coins: event.coins }, event.title);
    case "jobDone": {
      const { party, patron, coins, gems, title } = event;
      return recordFor(party, "jobDone", { patron, coins, gems, bond: Number(event.byCollector) }, title);
    }
    case "jobFailed":
      return recordFor(event.parties[0], event.late ? "jobLate" : "jobFailed", {}, event.title);
    case "jobAbandoned":
      return recordFor(event.parties[0], "jobAbandoned", {}, event.title);
    case "rumorHeard":
      return record(play, "rumorHeard", {}, event.text);
    case "rumorSettled":
      return record(play, event.isTrue ? "rumorTrue" : "rumorFalse", {}, event.text);
    case "heirNamed": {
      const [heir, dead] = [campaign.characters[event.who], campaign.characters[event.dead]];
      const names = { name: heir?.name ?? "", dead: dead?.name ?? "" };
      return record(play, "heir", { ...names, who: event.who, of: event.dead, debt: event.debt });
    }
    case "personJoined":
    case "personLeft":
    case "personDied": {
      const person = metPerson(event.person);
      return (
        person && recordFor("party" in event ? event.party : undefined, event.type, { name: person.name })
      );
    }
    case "newsHeard":
      return event.news.kind !== "thanks" && record(play, "newsHeard", {}, newsWords(event.news));
    case "thanksPaid":
      return record(play, "thanksPaid", { place: townNamed(event.settlement), count: event.coins });
    case "standingChanged": {
      const name = STANDINGS_TOLD[event.standing];
      const isFurther = event.change * event.standing > 0;
      return name && isFurther && record(play, `standing.${name}`, { place: townNamed(event.settlement) });
    }
    case "placeBeaten":
      return record(play, "placeCleared", { place: event.place });
    case "hexScouted":
      return recordLearning(play, "scouted", {
        name: campaign.characters[event.who]?.name ?? "",
        terrain: event.terrain,
      });
    default:
      return undefined;
  }
}

/** Writes the chronicle from what happened. An event that only some may read leaves no mark. */
export const followStory: Follower = (play, events) => {
  const open = events.filter((event) => !("readers" in event && event.readers?.length));
  stampLines(play, open);
  for (const event of open) tell(play, event);
  if (happened(open, "fightClosed")) addSpoils(play, open);
};
