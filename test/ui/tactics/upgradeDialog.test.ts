import { effect } from '@preact/signals';
import { expect, test } from 'vitest';
import { UpgradeDialog } from '../../../src/ui/tactics/DayDialogs';
import { describeWait } from '../../../src/ui/tactics/describeCard';
import { sitAt } from '../../app/tactics/parts';

test('the question about an upgrade shows the wait as soon as it is known', () => {
  const { parts, wait } = sitAt(
    `T T . . . . . . . . . .
     . . . K . . . . . . . L
     R . . . . . . . . . . .
     R . p p k . . . . A . .`,
    { stock: { wood: 18, stone: 0 }, waves: [[{ kind: 'shambler', landing: 0, round: 1 }]] },
  );
  parts.selector.select(parts.battle.buildings.filter(({ kind }) => kind === 'tower'));
  parts.buildMode.offer('upgrade');
  // Like an effect, a component whose props stay the same is drawn again only for a signal that it read.
  let note;
  const stop = effect(() => void (note = UpgradeDialog({ parts }).props.note));
  wait(60);
  stop();
  expect(parts.savingUp.seconds).toBeLessThan(Infinity);
  expect(note).toBe(describeWait(parts.savingUp.seconds));
});
