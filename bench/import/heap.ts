import type { RunningBrowser } from '../../cli/browser/launch';

type HeapUsage = { usedSize: number; backingStorageSize: number };

/**
 * What the page or worker whose address includes `name` holds after garbage collection, in units of 10⁶ bytes.
 * `measureUserAgentSpecificMemory` would wait for every other worker too, and with busy ones it takes minutes.
 */
export async function heapMb({ cdp }: RunningBrowser, name: string): Promise<number> {
  const target = (await cdp.send('Target.getTargets')).targetInfos.find(({ url }) => url.includes(name));
  if (!target) throw new Error(`${name} is not running. Use a larger file.`);
  const { sessionId } = await cdp.send('Target.attachToTarget', { targetId: target.targetId, flatten: false });
  const ask = <Result>(method: string): Promise<Result> =>
    new Promise((resolve, reject) => {
      const listen = (event: { sessionId: string; message: string }): void => {
        const { id, result } = JSON.parse(event.message);
        if (event.sessionId !== sessionId || id === undefined) return;
        cdp.off('Target.receivedMessageFromTarget', listen);
        resolve(result);
      };
      cdp.on('Target.receivedMessageFromTarget', listen);
      cdp.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: 1, method }) }).catch(reject);
    });
  await ask('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await ask<HeapUsage>('Runtime.getHeapUsage');
  await cdp.send('Target.detachFromTarget', { sessionId });
  return (usedSize + backingStorageSize) / 1e6;
}
