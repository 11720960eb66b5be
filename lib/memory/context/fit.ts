import { wrapperLength, writtenOut } from './block';
import type { Suggestion } from './draft';

export const mostWithheld = 5;

/** The items that fit a block of `budget` characters, in their order. A few withheld ones stay, and take no room. */
export function fitted<Each extends Suggestion>(items: Each[], budget: number): Each[] {
  let [room, withheld] = [budget - wrapperLength, 0];
  return items.filter((item) => {
    if (item.withheld) return item.withheld.reason !== 'gone' && ++withheld <= mostWithheld;
    const { length } = writtenOut(item);
    if (!(length <= room)) return false;
    room -= length;
    return true;
  });
}
