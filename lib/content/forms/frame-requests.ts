import { isReachable } from '../../platform/page';
import type { FormRequests } from '../../protocol/forms';
import type { PageRequests } from '../../protocol/page-requests';
import { isShown } from '../pages/visibility';
import { pageScope } from '../scope/page-scope';

const smallestFrame = 40;

/** What every frame answers about forms. The work is done by a script that is injected on demand. */
export const formRequests: Pick<PageRequests, keyof FormRequests | 'formOutOfReach'> = {
  readForm: async () => pageScope.forms?.readForm(),
  markField: async (key) => pageScope.forms?.markField(key),
  checkField: async (entry, waits) => pageScope.forms?.checkField(entry, waits),
  writeField: async (entry) => pageScope.forms?.writeField(entry),
  undoFill: async () => pageScope.forms?.undoFill(),
  async formOutOfReach() {
    const fields = [...document.querySelectorAll('input:read-write, select, textarea')].filter(isShown);
    if (fields.length < 2 || Math.min(innerWidth, innerHeight) < smallestFrame) return undefined;
    if (origin === 'null' || frameElement?.hasAttribute('sandbox')) return 'sandboxed';
    return isReachable(top) ? undefined : 'foreign';
  },
};
