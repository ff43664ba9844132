import { CONTENT_VERSION, FIRST_VERSION, isKnownVersion } from '../systems/catalog/version';
import type { AddressTrouble } from './notice';

/** The content version of an address's seed. One that this release does not know is reported. */
export function versionIn(
  { v }: { readonly v?: string },
  report: (trouble: AddressTrouble) => void,
): number {
  if (v === undefined) return FIRST_VERSION;
  if (/^\d+$/.test(v) && isKnownVersion(Number(v))) return Number(v);
  report('unknownVersion');
  return CONTENT_VERSION;
}
