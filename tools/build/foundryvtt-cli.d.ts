// The package ships no typings.
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sourceFolder: string, pack: string): Promise<void>;
  export function extractPack(pack: string, sourceFolder: string): Promise<void>;
}
