/** The page's text nodes, each with the text that it held. */
export type TextSnapshot = [node: Text, text: string][];

const maxNodes = 5_000;
const sampledLines = 40;
const leftoverShare = 0.8;

export function snapshotText(): TextSnapshot {
  const snapshot: TextSnapshot = [];
  const walker = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
  while (snapshot.length < maxNodes && walker.nextNode()) {
    const node = walker.currentNode as Text;
    if (/\S/.test(node.data)) snapshot.push([node, node.data]);
  }
  return snapshot;
}

function lettersOf(text: string): string {
  return text.replace(/\P{L}+/gu, '');
}

/** Whether `text` is mostly what the page showed at the snapshot and has not redrawn since. */
export function isLeftover(text: string, snapshot: TextSnapshot): boolean {
  const kept = snapshot.filter(([node, was]) => node.data === was && node.parentElement?.checkVisibility());
  const old = lettersOf(kept.map(([, was]) => was).join(''));
  const lines = text.split(/\n+/, sampledLines).map(lettersOf);
  return lines.filter((line) => old.includes(line)).join('').length > lines.join('').length * leftoverShare;
}
