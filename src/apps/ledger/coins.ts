import { numeral, t } from "../../platform/words.ts";

/** Such as "1,200 coins". */
export function coinsText(count: number): string {
  return t("Coins", { count, coins: numeral(count) });
}
