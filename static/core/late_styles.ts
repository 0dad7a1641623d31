// Adds the styles that come with an on-demand script to the page's stylesheet.

/**
 * The build leaves an empty `@media all` where each of them belongs, so the cascade is the same whichever screen
 * is opened first. The page's policy forbids a `<style>` element, but not this.
 */
export function fillSlot(slot: number, css: string): void {
  const sheet = document.querySelector<HTMLLinkElement>(`link[href="app.css"]`)!.sheet!;
  const rules = [...sheet.cssRules];
  const slots = rules.filter((rule) => rule instanceof CSSMediaRule && rule.media.mediaText === "all");
  const index = rules.indexOf(slots[slot]);
  sheet.deleteRule(index);
  sheet.insertRule(`@media all{${css}}`, index);
}
