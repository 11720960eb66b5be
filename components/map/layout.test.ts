import { expect, it } from 'vitest';
import { layOutMap } from './layout';

it('keeps labels apart and in view, and drops the last where there is no room', () => {
  const labels = Array.from({ length: 60 }, (_, at) => ({ key: `${at}`, width: 50 + (at % 7) * 12, height: 24 }));
  const links = labels.slice(1).map(({ key }, at) => ({ from: `${at % 3}`, to: key, weight: 1 }));
  const boxes = layOutMap(labels, links, { width: 320, height: 300 });
  expect(
    boxes
      .slice(0, 8)
      .map(({ key }) => key)
      .join(''),
  ).toBe('01234567');
  expect(boxes.length).toBeLessThan(60);
  for (const a of boxes) {
    expect(Math.min(a.x, 320 - a.x)).toBeGreaterThanOrEqual(a.width / 2);
    expect(Math.min(a.y, 300 - a.y)).toBeGreaterThanOrEqual(a.height / 2);
    expect(boxes.filter((b) => Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < 24)).toEqual([a]);
  }
});
