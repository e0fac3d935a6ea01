import { expect, test } from "vitest";
import { newParty } from "../../../src/rules/campaign/party.ts";
import { ADA, allowedTo, BO, must, OGRE } from "../../commands/sending.ts";
import { aFight } from "./fighting.ts";

/** Ada and Bo are in different parties, and the fight is about Ada's. */
function twoParties(bo: object) {
  const { campaign } = aFight({ [ADA]: {}, [BO]: bo }, { [OGRE]: {} });
  campaign.parties = { first: newParty("first", [ADA]), second: newParty("second", [BO]) };
  campaign.focus.party = "first";
  return campaign;
}

test("a player who fights beside another party may retreat, and settle the aftermath", () => {
  const all = ["owner", "friend", "gm"];
  expect(allowedTo(twoParties({}), "retreat")).toEqual(all);
  const won = must(twoParties({}), "gm", "endFight", { winner: "players" }).after;
  const { after } = must(won, "friend", "rollAftermath");
  expect(allowedTo(after, "decideLot", { who: OGRE })).toEqual(all);
  expect(allowedTo(after, "applyAftermath")).toEqual(all);
});

test("one who fights against it may not", () => {
  expect(allowedTo(twoParties({ side: "enemies" }), "retreat")).toEqual(["owner", "gm"]);
});
