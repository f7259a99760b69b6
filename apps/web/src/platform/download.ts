/** A browser may start reading a download some time after the click. */
const READ_WITHIN = 60_000;

/** Hands the player a file. */
export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), READ_WITHIN);
}
