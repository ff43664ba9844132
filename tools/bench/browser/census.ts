import type { Page } from '@playwright/test';

export interface Census {
  readonly heapBytes: number;
  /** On DOM nodes, Phaser's emitters and the sessions' channels. */
  readonly listeners: number;
  /** Phaser's Game Objects and DOM nodes, attached or not. */
  readonly objects: number;
  readonly textures: number;
}

/** Runs in the page, on a list of every live object. Names are minified, so it goes by their fields. */
const COUNT = `function () {
  const own = (object, field) => Object.getOwnPropertyDescriptor(object, field)?.value;
  const counts = { listeners: 0, objects: 0 };
  for (const object of this) {
    if (own(object, '_eventsCount')) counts.listeners += Object.values(object._events).flat().length;
    if (own(object, 'listeners') instanceof Set) counts.listeners += object.listeners.size;
    if (own(object, 'renderFlags') !== undefined) counts.objects++;
  }
  return counts;
}`;

/** What a page holds on to after a forced collection. */
export async function takeCensus(page: Page): Promise<Census> {
  const session = await page.context().newCDPSession(page);
  // The first collection frees only the wrappers of what the second frees.
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  const prototype = await session.send('Runtime.evaluate', { expression: 'Object.prototype' });
  const all = await session.send('Runtime.queryObjects', {
    prototypeObjectId: prototype.result.objectId ?? '',
  });
  const counted = await session.send('Runtime.callFunctionOn', {
    objectId: all.objects.objectId,
    functionDeclaration: COUNT,
    returnByValue: true,
  });
  await session.detach();
  const { listeners, objects } = counted.result.value as Pick<Census, 'listeners' | 'objects'>;
  if (!(objects > 0)) throw new Error('The census found no Game Object, so it cannot be trusted.');
  return {
    heapBytes: usedSize,
    listeners: listeners + jsEventListeners,
    objects: objects + nodes,
    textures: await page.evaluate(() => window.instruments.tally.textures),
  };
}
