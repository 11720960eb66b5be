import { wrapperLength, writtenOut } from '../../core/suggestions/block';
import type { Suggestion } from '../../core/suggestions/suggestion';

export const mostWithheld = 5;

/** The items that fit a block of `budget` characters, in their order. A few withheld ones stay, and take no room. */
export function fittedToBudget<Each extends Suggestion>(items: Each[], budget: number): Each[] {
  let [room, withheld] = [budget - wrapperLength, 0];
  return items.filter((item) => {
    if (item.withheld) return item.withheld.reason !== 'gone' && ++withheld <= mostWithheld;
    const { length } = writtenOut(item);
    if (!(length <= room)) return false;
    room -= length;
    return true;
  });
}
