import { strictInstances } from "../../common/strict.ts";

type Test<T> = (entry: T, index: number) => unknown;

/** Foundry's Map that iterates over its values. */
export class Collection<T> {
  readonly #entries: Map<string, T>;

  constructor(entries: Iterable<readonly [string, T]> = []) {
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this.#entries.values()];
  }

  [Symbol.iterator](): MapIterator<T> {
    return this.#entries.values();
  }

  get(key: string | null | undefined, { strict = false } = {}): T | undefined {
    const entry = this.#entries.get(key ?? "");
    if (strict && entry === undefined) throw new Error(`The key ${key} does not exist in the collection.`);
    return entry;
  }

  set(key: string, entry: T): this {
    this.#entries.set(key, entry);
    return this;
  }

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  delete(key: string): boolean {
    return this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }

  keys(): MapIterator<string> {
    return this.#entries.keys();
  }

  values(): MapIterator<T> {
    return this.#entries.values();
  }

  entries(): MapIterator<[string, T]> {
    return this.#entries.entries();
  }

  find(test: Test<T>): T | undefined {
    return this.contents.find(test);
  }

  filter(test: Test<T>): T[] {
    return this.contents.filter(test);
  }

  some(test: Test<T>): boolean {
    return this.contents.some(test);
  }

  every(test: Test<T>): boolean {
    return this.contents.every(test);
  }

  forEach(visit: Test<T>): void {
    this.contents.forEach(visit);
  }

  map<U>(change: (entry: T, index: number) => U): U[] {
    return this.contents.map(change);
  }

  reduce<U>(step: (sum: U, entry: T) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }

  getName(name: string): T | undefined {
    return this.find((entry) => (entry as { name?: string }).name === name);
  }

  toJSON(): T[] {
    return this.contents;
  }
}

strictInstances(Collection);
