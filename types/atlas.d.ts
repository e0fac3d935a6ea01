// The Foundry typings lack this hook, which v13 and v14 both have.
import type { Point } from "../src/data/map-layout.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      preMoveToken: (
        token: TokenDocument.Implementation,
        movement: { destination: Point },
        operation: object,
      ) => boolean;
    }
  }
}
