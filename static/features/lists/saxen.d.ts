// The part of the XML parser saxen that is used, since it comes without types.
type Decode = (text: string) => string;

export class Parser {
  on(
    event: "openTag",
    listener: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
  ): void;
  on(event: "closeTag" | "cdata", listener: (nameOrText: string) => void): void;
  on(event: "text", listener: (text: string, decode: Decode) => void): void;
  /** Throws if the XML is broken. */
  parse(xml: string): void;
}
