import { range, uniq } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { emptyCampaign } from "../../../src/rules/campaign/campaign.ts";
import { hexAt } from "../../../src/rules/campaign/map/atlas.ts";
import { distanceBetween, ORIGIN } from "../../../src/rules/campaign/map/geometry.ts";
import { seededDice } from "../../../src/rules/core/dice.ts";
import { endDay } from "../../../src/rules/day/day.ts";
import { travel } from "../../../src/rules/day/travel.ts";
import { debtOf } from "../../../src/rules/debt/ledger.ts";
import { askForNews } from "../../../src/rules/work/asking.ts";
import { rollRumor } from "../../../src/rules/work/by-the-gm.ts";
import { askTheWay } from "../../../src/rules/work/directions.ts";
import { JOB_WORDINGS, RUMOR_WORDINGS, wordJob, wordRumor } from "../../../src/rules/work/wording.ts";
import { ENGLISH } from "../../language/keys.ts";
import { aCharacter, play, refusalOf } from "../playing.ts";
import { riding, typesOf, village, weird } from "../world/journeying.ts";
import { arrive, HOME, nearHome, rumorsIn, townIn } from "./land.ts";

/** Six hidden megaliths, more than a board's jobs and rumors can point to, and one hidden hex with nothing. */
const STONES = {
  ...Object.fromEntries(
    ["0,-3", "2,-3", "2,-1", "0,1", "-2,1", "-2,-1"].map((key) => [
      key,
      { sight: "hidden", features: [weird("megalith")] },
    ]),
  ),
  "0,-4": { sight: "hidden" },
};

function inTown(character = aCharacter("ada")) {
  const { campaign } = arrive(nearHome(STONES, [character]));
  const waiting = rumorsIn(campaign, "hidden");
  waiting.forEach((rumor, place) => (rumor.truth = { isTrue: place > 0, at: null }));
  return { campaign, waiting: waiting.map(({ id }) => id), settlement: townIn(campaign) };
}

const heardIn = (campaign) => rumorsIn(campaign, "heard").map(({ id }) => id);

describe("asking for news", () => {
  test("is free, and gives one of the three rumors, even a false one", () => {
    const { campaign, waiting, settlement } = inTown();
    const after = play(campaign, askForNews, { settlement }).campaign;
    expect(waiting).toHaveLength(3);
    expect(heardIn(after)).toEqual([waiting[0]]);
    expect(after.characters).toBe(campaign.characters);
  });

  test.each([
    ["etiquette", [2], [1, 2], 0],
    ["etiquette", [3], [0], 0],
    ["bribe", [2, 4, 5, 1], [1, 2], 10],
    ["bribe", [3, 4, 5, 1], [0], 10],
  ])("with %s at 2in6 and dice %j gives rumors %j for %i coins", (skill, faces, heard, coins) => {
    const { campaign, waiting, settlement } = inTown(aCharacter("ada", { ranks: { [skill]: 2 } }));
    const after = play(campaign, askForNews, { settlement, test: { who: "ada", skill } }, faces).campaign;
    expect(heardIn(after)).toEqual(heard.map((place) => waiting[place]));
    expect(debtOf(after, after.characters.ada)).toBe(coins);
  });

  test("takes no bribe from someone who cannot pass", () => {
    const { campaign, settlement } = inTown();
    const asking = { settlement, test: { who: "ada", skill: "bribe" } };
    expect(refusalOf(campaign, askForNews, asking)?.reason).toBe("cannotAskSo");
  });

  test("works once a visit, however long the visit is", () => {
    const { campaign, settlement } = inTown(riding());
    const asked = play(campaign, askForNews, { settlement }).campaign;
    const morning = play(asked, endDay, {}, seededDice(1)).campaign;
    expect(refusalOf(morning, askForNews, { settlement })?.reason).toBe("newsAskedFor");
    const away = play(morning, travel, { to: ORIGIN }, [1]).campaign;
    expect(refusalOf(away, askForNews, { settlement })?.reason).toBe("partyElsewhere");
    const back = play(away, travel, { to: HOME }, [1]).campaign;
    expect(refusalOf(back, askForNews, { settlement })).toBeUndefined();
  });

  test("says so when there is nothing to hear, and is refused as written", () => {
    const { campaign } = arrive(nearHome());
    const asking = { settlement: townIn(campaign) };
    expect(typesOf(play(campaign, askForNews, asking).events)).toEqual(["newsAsked", "nothingNew"]);
    campaign.settings = { ...campaign.settings, livingWorld: false };
    expect(refusalOf(campaign, askForNews, asking)).toEqual({ reason: "worldNotLiving" });
  });
});

test("a true rumor is within a hex of something real, and a false one points at nothing", () => {
  const { campaign } = arrive(nearHome(STONES, undefined, false));
  const kinds = range(1, 61).map((day) => {
    const [{ pin, truth }] = rumorsIn(play({ ...campaign, day }, rollRumor, {}).campaign, "hidden");
    expect(hexAt(campaign.atlas, truth.at ?? pin).features).toHaveLength(truth.isTrue ? 1 : 0);
    expect(distanceBetween(pin, truth.at ?? pin)).toBeLessThanOrEqual(1);
    return truth.isTrue;
  });
  expect(uniq(kinds).toSorted()).toEqual([false, true]);
});

describe("the sentences", () => {
  const under = (prefix: string) => [...ENGLISH].filter(([key]) => key.startsWith(prefix));
  const numbered = (counts, ends: string[]) =>
    Object.entries(counts).flatMap(([subject, count]) =>
      range(1, count + 1).flatMap((number) => ends.map((end) => `${subject}.${number}${end}`)),
    );

  test.each([
    ["Work.Job.", numbered(JOB_WORDINGS, [".title", ".text"])],
    ["Work.Rumor.", numbered(RUMOR_WORDINGS, [""])],
  ])("of %s are those that the rules count, and no two are alike", (prefix, wanted) => {
    expect(
      under(prefix)
        .map(([key]) => key.slice(prefix.length))
        .toSorted(),
    ).toEqual(wanted.toSorted());
    expect(uniq(under(prefix).map(([, text]) => text))).toHaveLength(wanted.length);
  });

  test("ask only for what their subject has: a beast's hex has no name", () => {
    const blanks = {
      ...{ supply: "place good count", shortage: "place good count", market: "place good" },
      ...{ beasts: "species", plants: "species", hunt: "species", resource: "good" },
    };
    for (const [key, text] of [...under("Work.Job."), ...under("Work.Rumor.")]) {
      for (const [, blank] of text.matchAll(/\{(\w+)\}/g))
        expect(blanks[key.split(".")[2]] ?? "place", key).toContain(blank);
    }
  });

  test("of a rumor are not used again while it is listed, though the list has gone round", () => {
    const [campaign, dice] = [emptyCampaign(), seededDice(1)];
    campaign.rumors.kept = { text: wordRumor(campaign, dice, "hunt", {}) };
    const keys = range(RUMOR_WORDINGS.hunt * 2).map(() => wordRumor(campaign, dice, "hunt", {}).key);
    expect(keys).not.toContain(campaign.rumors.kept.text.key);
  });

  test("of a subject are all used before one comes again", () => {
    const [campaign, dice] = [emptyCampaign(), seededDice(1)];
    const keys = range(JOB_WORDINGS.parcel).map(() => wordJob(campaign, dice, "parcel", {}).text.key);
    expect(uniq(keys)).toHaveLength(JOB_WORDINGS.parcel);
    expect(keys.every((key) => ENGLISH.has(key))).toBe(true);
  });
});

test("asking the way pins the nearest market that is not yet found, and leaves it hidden", () => {
  const hidden = (size) => ({ sight: "hidden", features: [{ ...village(), size }] });
  const hexes = { "0,-1": { ...hidden("town"), sight: "explored" }, "1,0": hidden("ruins") };
  const land = nearHome({ ...hexes, "3,0": hidden("thorp"), "0,4": hidden("city") }, undefined, false);
  const { campaign } = play(land, askTheWay, undefined, seededDice(1));
  expect(rumorsIn(campaign, "heard")).toMatchObject([{ pin: { q: 3, r: 0 } }]);
  expect(hexAt(campaign.atlas, { q: 3, r: 0 }).sight).toBe("hidden");
});
