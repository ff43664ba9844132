/** This page's address with another query. */
export function linkTo(query: string): string {
  return new URL(query, location.href).href;
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // There is no clipboard on plain http, and a frame may be denied it.
    return false;
  }
}

/** Offers a link by the device's share sheet, or else copies it. A result's few lines go with its picture. */
export async function shareLink(
  text: string,
  url: string,
  picture?: File,
): Promise<'shared' | 'copied' | 'failed'> {
  try {
    const files = picture && navigator.canShare({ files: [picture] }) ? [picture] : undefined;
    // Beside a file, many apps drop the address unless it is part of the text.
    await navigator.share(files ? { text: `${text}\n${url}`, files } : { text, url });
    return 'shared';
  } catch (error) {
    // Closing the sheet is an answer too. Anything else means that there is no sheet here.
    if (error instanceof DOMException && error.name === 'AbortError') return 'shared';
    return (await copy(picture ? `${text}\n${url}` : url)) ? 'copied' : 'failed';
  }
}
