/** Long enough for any browser to have begun its download. */
const ADDRESS_LIFE_MS = 60_000;

/** Hands the player a file, as a download. */
export function saveFile(name: string, file: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
}
