import type { Result } from "../../commands/engine/request.ts";
import type { ArgsOf } from "../../commands/send.ts";
import type { Id } from "../../rules/core/actor.ts";
import type { FieldValue } from "../base/field-value.ts";
import { perform } from "../perform.ts";

/** The GM's edits go through commands, so that they reach the atlas and wait their turn among the deals. */
export function editField(settlement: Id, name: string, value: FieldValue): Promise<Result> {
  const [subject, key = "", detail = ""] = name.split(".");
  if (subject === "price") {
    return perform("writePrice", {
      settlement,
      good: key,
      side: detail,
      price: value,
    } as ArgsOf<"writePrice">);
  }
  if (subject === "found") return perform("markFound", { who: key, item: detail, found: value === true });
  // An empty choice in a list stands for none.
  const facts = { [key]: value === "" && key !== "name" ? null : value };
  return perform(subject === "site" ? "editSettlement" : "editRepresentative", { settlement, facts });
}
