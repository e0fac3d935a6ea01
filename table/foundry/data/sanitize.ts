import DOMPurify from "dompurify";

/** Strips scripts from HTML, as Foundry's server does to what it stores. */
export const sanitize = (html: string): string => (html.includes("<") ? DOMPurify.sanitize(html) : html);
