/** Unlike the clipboard's own interface, this also works on plain http. If it fails, the text stays selected. */
export function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): boolean {
  field.focus();
  field.select();
  return document.execCommand('copy');
}
