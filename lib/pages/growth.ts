const shortestKept = 80;
const smallestChange = 60;

/** A cheap sign of how much the page holds. The height also follows shadow roots and what is merely unhidden. */
export function extentOfPage(): number {
  return (document.body?.textContent.length ?? 0) + document.documentElement.scrollHeight;
}

export function hasChanged(extent: number): boolean {
  return Math.abs(extentOfPage() - extent) > smallestChange;
}

/** A feed drops what has scrolled away, but that was read too. */
export function withEarlier(earlier: string, text: string): string {
  const shown = new Set(text.split('\n\n').map((block) => block.slice(0, shortestKept / 2)));
  const gone = earlier
    .split('\n\n')
    .filter((block) => block.length >= shortestKept && !shown.has(block.slice(0, shortestKept / 2)));
  return [...gone, text].join('\n\n');
}
