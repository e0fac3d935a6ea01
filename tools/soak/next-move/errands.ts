import { AMBITION_KINDS } from "../../../src/rules/ambitions/catalog.ts";
import { partyIn, type Campaign } from "../../../src/rules/campaign/campaign.ts";
import type { Character } from "../../../src/rules/campaign/character.ts";
import { whyCannotHandIn } from "../../../src/rules/jobs/finishing.ts";
import { allJobs, jobsHeldBy } from "../../../src/rules/jobs/queries.ts";
import { whyCannotTake } from "../../../src/rules/jobs/taking.ts";
import { attempt, offer, type Move } from "../move.ts";
import { someJob, someRumor } from "../random-moves/jobs.ts";
import type { Random } from "../random.ts";

const MOST_HIRED = 3;

/** For a party that nothing holds up. Random moves alone would seldom take a job from its offer to its pay. */
export function errand(campaign: Campaign, random: Random, hero: Character): Move | undefined {
  const party = partyIn(campaign);
  if (!party || !random.oneIn(4)) return undefined;
  const done = jobsHeldBy(campaign, party.id).find((job) => !whyCannotHandIn(campaign, party, job));
  if (done) return offer("handInJob", { job: done.id, party: party.id });
  const open = allJobs(campaign).find((job) => job.heard && !whyCannotTake(campaign, job));
  if (open && random.oneIn(2)) return offer("takeJob", { job: open.id, party: party.id });
  const hired = Object.values(campaign.people).filter((person) => person.party === party.id);
  if (hired.length > MOST_HIRED) return attempt("sendHome", { person: random.pick(hired).id });
  if (campaign.settings.livingWorld && !hero.ambition && random.oneIn(4))
    return attempt("takeAmbition", {
      who: hero.id,
      kind: random.pick([...AMBITION_KINDS, "own", "own"]),
      title: "#1",
    });
  if (!random.oneIn(10)) return undefined;
  const now = { campaign, random, hero, who: hero.id };
  return {
    ...(random.oneIn(3) ? attempt("addRumor", someRumor(now)) : attempt("addJob", someJob(now))),
    byGM: true,
  };
}
