// The Foundry typings describe v13. These are the members of v14 that `src/platform/` calls.
declare namespace V14 {
  interface ChatMessageClass {
    applyMode(data: object, mode: string): object;
  }
  interface Data {
    operators: { ForcedDeletion: new () => object };
  }
  interface Foundry {
    documents: { modifyBatch(operations: object[]): Promise<unknown> };
  }
}
