// Keeps a text field to digits while it is typed in.

/** Returns what is left in the field. A Chinese keyboard may type full-width digits, and those count. */
export function keepDigits(field: HTMLInputElement, most: number): string {
  return field.value = field.value.normalize("NFKC").replace(/\D/g, "").slice(0, most);
}
