/** This page's address with another query. */
export function linkTo(query: string): string {
  return new URL(query, location.href).href;
}

async function copy(url: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(url);
    return true;
  } catch {
    // There is no clipboard on plain http, and a frame may be denied it.
    return false;
  }
}

/** Offers a link by the device's share sheet, or else copies it. */
export async function shareLink(
  text: string,
  url: string,
): Promise<'shared' | 'copied' | 'failed'> {
  try {
    await navigator.share({ text, url });
    return 'shared';
  } catch (error) {
    // Closing the sheet is an answer too. Anything else means that there is no sheet here.
    if (error instanceof DOMException && error.name === 'AbortError') return 'shared';
    return (await copy(url)) ? 'copied' : 'failed';
  }
}
