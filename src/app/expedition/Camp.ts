import type { Charter } from '../../systems/expedition/expedition';
import type { ExpeditionController } from './ExpeditionController';
import type { CharterTrouble } from './readCharter';

/** A screen between the roads and the islands. */
export type Camp =
  | { readonly kind: 'muster' }
  /** The address cannot be followed as it is, or would end the expedition that is under way. */
  | {
      readonly kind: 'question';
      readonly charter: Charter;
      readonly troubles: readonly CharterTrouble[];
    }
  | { readonly kind: 'crossroads' | 'ending'; readonly expedition: ExpeditionController };
