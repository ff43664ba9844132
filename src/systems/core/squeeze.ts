// Text made short enough, and plain enough, to go in a link.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { fromLinkText, toLinkText } from './linkText';

export function squeeze(text: string): string {
  return toLinkText(deflateSync(strToU8(text), { level: 9 }));
}

/** Undefined if it is damaged, or comes to `mostBytes` or more. */
export function unsqueeze(text: string, mostBytes: number): string | undefined {
  try {
    const bytes = inflateSync(fromLinkText(text), { out: new Uint8Array(mostBytes) });
    return bytes.length < mostBytes ? strFromU8(bytes) : undefined;
  } catch {
    return undefined;
  }
}
