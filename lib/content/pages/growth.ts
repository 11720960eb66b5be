const shortestKept = 80;
const smallestChange = 60;

/** A cheap sign of how much the page holds. The height also follows shadow roots and what is merely unhidden. */
export function extentOfPage(): number {
  return (document.body?.textContent.length ?? 0) + document.documentElement.scrollHeight;
}

export function hasChanged(extent: number): boolean {
  return Math.abs(extentOfPage() - extent) > smallestChange;
}

/** Counters and clocks change, and a paragraph that is unfolded goes on. Neither makes it another one. */
const openingOf = (block: string): string => block.replace(/\P{L}+/gu, '').slice(0, shortestKept);

/** A feed drops what has scrolled away, but that was read too. */
export function withEarlier(earlier: string, text: string): string {
  const shown = new Set(text.split('\n\n').map(openingOf));
  const gone = earlier.split('\n\n').filter((block) => block.length >= shortestKept && !shown.has(openingOf(block)));
  return [...gone, text].join('\n\n');
}
