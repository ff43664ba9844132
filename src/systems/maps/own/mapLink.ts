import * as v from 'valibot';
import { hashText } from '../../core/random';
import { JsonText } from '../../core/schemas';
import { squeeze, unsqueeze } from '../../core/squeeze';
import type { Mission } from '../../tactics/mission';
import { LONGEST_NAME } from '../readObjects';
import { oneLine } from '../wording';
import { packMission, unpackMission } from './packedMission';

const MOST_BYTES = 400_000;

/** A map as text for a link, which ends in a checksum so that a truncated link is detected. */
export function writeMapText(mission: Mission): string {
  const text = squeeze(JSON.stringify(packMission(mission)));
  return `${text}-${hashText(text).toString(36)}`;
}

/** Undefined if it is cut or damaged. */
export function readMapText(text: string): Mission | undefined {
  const [, body = '', check] = /^(.*)-(\w+)$/.exec(text) ?? [];
  const json = check === hashText(body).toString(36) ? unsqueeze(body, MOST_BYTES) : undefined;
  const mission = unpackMission(v.safeParse(JsonText, json).output);
  return mission && { ...mission, name: oneLine(mission.name, LONGEST_NAME) };
}
