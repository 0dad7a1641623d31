// Keeps a link whole in chat programs, which take punctuation at its end for the sentence's.

/** Escapes the last character of a link's query, if it is one that `encodeURIComponent` leaves but they cut off. */
export function withSafeEnd(link: string): string {
  if (!link.includes("?")) return link;
  return link.replace(/[.*!'()~_-]$/, (last) => `%${last.charCodeAt(0).toString(16).toUpperCase()}`);
}
