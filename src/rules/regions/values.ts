// The plain values of a region file. What is left out of a file has its default.
import * as v from "valibot";
import { MAX_HEXES } from "../campaign/map/atlas.ts";
import { MAX_NAME_LENGTH } from "../core/actor.ts";
import { wholeNumber } from "../core/arguments.ts";
import { MAX_TYPED } from "../core/typed-number.ts";

const MAX_LIST = 200;

/** What one thing in a file calls another. It means nothing outside the file. */
export const key = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH));

export const keyOrNone = v.optional(v.string(), "");

export const title = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH));

export const name = v.optional(v.pipe(v.string(), v.trim(), v.maxLength(MAX_NAME_LENGTH)), "");

export const text = v.optional(v.string(), "");

/** It is only ever saved to a document's HTML field, which Foundry cleans. */
export const html = text;

/** Foundry refuses a document whose picture is any other kind of file. */
const PICTURE = /^$|^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;

export const picture = v.optional(v.pipe(v.string(), v.regex(PICTURE)), "");

export const count = wholeNumber(0, MAX_TYPED);

export const amount = v.optional(count, 0);

const axis = wholeNumber(-MAX_HEXES, MAX_HEXES);

export const coord = v.object({ q: axis, r: axis });

export const orNull = <Schema extends v.GenericSchema>(schema: Schema) => v.nullish(schema, null);

export const listOf = <Schema extends v.GenericSchema>(schema: Schema, limit = MAX_LIST) =>
  v.optional(v.pipe(v.array(schema), v.maxLength(limit)), []);
