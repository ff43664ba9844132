import { findEffect, type Holder } from '../../effects/held';

/** An effect that is put on a fighter or a building for a while. */
export type Status = 'pinned' | 'stunned' | 'frozen' | 'burning' | 'aegis';

export function hasStatus(holder: Readonly<Holder>, status: Status): boolean {
  return findEffect(holder, status) !== undefined;
}
