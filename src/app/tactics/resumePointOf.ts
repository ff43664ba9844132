import { unpackBattle } from '../../systems/progress/packedBattle';
import { findBattle } from '../../systems/progress/savedBattles';
import type { SessionContext } from '../Session';
import type { BattleSetup } from './BattleSetup';

/** The saved battle with an id, if this device has it. One that is damaged is reported. */
export function resumePointOf(
  context: SessionContext,
  id: string | undefined,
): BattleSetup['resumed'] {
  context.profile.catchUp();
  const saved = findBattle(context.profile.save.peek(), id);
  const resumePoint = saved && unpackBattle(saved.state);
  if (saved && !resumePoint) context.report('battleDamaged');
  return saved && resumePoint && { ...resumePoint, saved };
}
