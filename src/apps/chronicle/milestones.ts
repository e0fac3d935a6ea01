import { compact } from "es-toolkit";
import { listed, t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import type { LairHolder } from "../../rules/campaign/settlement.ts";
import type { Passage } from "../../rules/story/passages.ts";
import { ambitionName, stockEpilogue } from "../ambitions/words.ts";
import type { NamedAmbition } from "../../rules/ambitions/events.ts";
import { coinsText } from "../ledger/words.ts";
import { LAIR_ICONS } from "../trade/icons.ts";
import { sayOf, type Teller } from "./story.ts";

interface Look {
  tone: "gold" | "harm" | "dark" | "good";
  icon: string;
}

export function lookOf({ kind, values }: Passage): Look {
  if (kind === "jobDone") return { tone: "gold", icon: "scroll-unfurled" };
  if (kind.endsWith("Cleared"))
    return {
      tone: "harm",
      icon: values.dweller ? LAIR_ICONS[values.dweller as LairHolder] : "crossed-sabres",
    };
  if (kind === "fate.retired") return { tone: "good", icon: "flying-flag" };
  return kind.startsWith("fate.")
    ? { tone: "dark", icon: "skull-crossed-bones" }
    : { tone: "good", icon: "laurels" };
}

function payOf(job: Passage): string {
  const [coins, gems] = [Number(job.values.coins), Number(job.values.gems)];
  const reward = listed(
    compact([coins > 0 && coinsText(coins), gems > 0 && t("Gems.count", { count: gems })]),
  );
  return sayOf(job, `Chronicle.Facts.${reward ? (job.values.bond ? "bond" : "paid") : "unpaid"}`, { reward });
}

function legacyOf({ values: { name, debt } }: Passage): string {
  const key = debt === 0 ? "inheritsNothing" : Number(debt) > 0 ? "inherits" : "inheritsSavings";
  return t(`Chronicle.Facts.${key}`, { name, coins: coinsText(Math.abs(Number(debt))) });
}

function factsOf(passage: Passage, heir: Passage | undefined): string {
  const { kind, values } = passage;
  if (kind === "jobDone") return payOf(passage);
  if (kind === "advanced") return t("Chronicle.Facts.newDebt", { coins: coinsText(Number(values.cost)) });
  if (kind === "heir") return legacyOf(passage);
  if (kind === "fate.retired")
    return ambitionName({ kind: values.ambition, title: values.title } as NamedAmbition);
  if (heir) return legacyOf(heir);
  return values.coins ? t("Chronicle.Facts.spoils", { coins: coinsText(Number(values.coins)) }) : "";
}

/** Large type, a round mark and one line of facts. */
export function milestoneView({ characters }: Campaign, teller: Teller, passage: Passage, heir?: Passage) {
  const { kind, values } = passage;
  const faceOf = (id: unknown): string => characters[String(id)]?.img ?? "";
  const place = values.place || t("Chronicle.Milestone.unnamedPlace");
  const lines = [factsOf(passage, heir), heir ? "" : teller.aside(passage)].filter(Boolean);
  return {
    ...lookOf(passage),
    title: sayOf(passage, `Chronicle.Milestone.${kind}`, { place }),
    facts: lines.join(" "),
    face: kind === "advanced" || kind === "heir" ? faceOf(values.who) : "",
    advance: kind === "advanced",
    succession: heir &&
      faceOf(values.who) &&
      faceOf(heir.values.who) && [faceOf(values.who), faceOf(heir.values.who)],
    epilogue:
      kind === "fate.retired"
        ? String(values.text) || stockEpilogue(String(values.ambition), String(values.name))
        : "",
  };
}
