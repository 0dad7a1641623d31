// The row format that the theme lists share.

/** `art` is an emoji's name in the icon package, or SVG markup for a face drawn here. */
export type Kind = readonly [art: string, english: string, simplified: string, traditional: string];
