import { waitUntil } from "../../commands/engine/tabs.ts";
import { knownCampaign } from "../../commands/known.ts";
import { eventIn } from "../../commands/send.ts";
import { actorFor } from "../../documents/actor.ts";
import { t } from "../../platform/words.ts";
import { partyIn, type Campaign } from "../../rules/campaign/campaign.ts";
import {
  holderOf,
  homeAt,
  NO_HOME,
  partyOfPerson,
  type Home,
  type Person,
  type Post,
} from "../../rules/campaign/person.ts";
import { partiesBeside } from "../../rules/campaign/together.ts";
import type { Id } from "../../rules/core/actor.ts";
import { whyCannotHire } from "../../rules/people/hiring.ts";
import { commandButton, type Button } from "../base/buttons.ts";
import { openSheet } from "../base/open.ts";
import { mayLeadParty } from "../party/looking.ts";
import { perform } from "../perform.ts";

let rolling: Promise<void> | undefined;

async function rollAndOpen(home: Home): Promise<void> {
  const added = eventIn(await perform("rollPerson", home), "personAdded");
  if (!added) return;
  // The answer from another GM's tab can overtake the document.
  await waitUntil(() => actorFor(added.person) !== undefined);
  await openSheet(added.person);
}

/** A second click before their sheet opens means the same person. */
function rollPersonAt(home: Home): Promise<void> {
  return (rolling ??= rollAndOpen(home).finally(() => (rolling = undefined)));
}

export function rollPersonWithParty(): Promise<void> {
  const campaign = knownCampaign();
  const party = partyIn(campaign);
  return rollPersonAt(party ? homeAt(campaign, party) : NO_HOME);
}

export function rollButton(home: Home): Button {
  return {
    label: t("Command.rollPerson"),
    icon: "perspective-dice-six-faces-random",
    press: () => rollPersonAt(home),
  };
}

/** Opens a settlement's Representative, Witch or Innkeeper, who gets an Actor the first time. */
export async function openPost(settlement: Id, post: Post): Promise<void> {
  const holder = (): Person | undefined => holderOf(knownCampaign(), settlement, post);
  if (!holder() && !(await perform("keepPerson", { settlement, post })).ok) return;
  await waitUntil(() => holder() !== undefined);
  await openSheet(holder()?.id ?? "");
}

export function wageText({ wage }: Pick<Person, "wage">): string {
  return wage > 0 ? t("Person.wageOf", { count: wage }) : t("Person.noWage");
}

/** Parting ways and passing on, or else taking along. With `anywhere`, a GM is offered that wherever they are. */
export function companyButtons(campaign: Campaign, person: Person, { anywhere = false } = {}): Button[] {
  const [theirs, about] = [partyOfPerson(campaign, person), { person: person.id }];
  const party = theirs ?? partyIn(campaign);
  if (!party || person.dead || !mayLeadParty(campaign, party.id)) return [];
  if (!theirs) {
    const hiring = { ...about, party: party.id, wage: person.wage };
    const take = commandButton(t("Command.takePerson"), "takePerson", hiring, { hint: wageText(person) });
    return anywhere || !whyCannotHire(campaign, person, party) ? [take] : [];
  }
  const hint = person.wage > 0 ? { hint: t("Person.paidToday") } : {};
  return [
    commandButton(t("Command.sendHome"), "sendHome", about, hint),
    ...partiesBeside(campaign, theirs).map(({ id, name }) =>
      commandButton(t("Person.goWith", { name }), "takePerson", { ...about, party: id }),
    ),
  ];
}
