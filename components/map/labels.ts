import type { MapNode, Neighbourhood } from '../../lib/protocol/engine/types';
import { relationOf } from '../wording/graph';
import type { MapSize } from './layout';

/** `caption` is the node's relation to the user, such as "workplace". */
type Label = MapNode & MapSize & { caption?: string };

const widest = 124;
const lineHeight = 15;
const padding = { across: 18, down: 9 };
const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;

function widthOf(text: string, weight: number): number {
  ruler.font = `${weight} 12px ${getComputedStyle(document.body).fontFamily}`;
  return Math.ceil(ruler.measureText(text).width);
}

/** Each node with the room that it takes in `map.css`: one line, or two. */
export function mapLabelsOf({ nodes, edges }: Neighbourhood): Label[] {
  return nodes.map((node) => {
    const fact = edges.find((edge) => edge.fact && edge.to === node.key)?.fact;
    const caption = fact && relationOf(fact);
    const weight = node.type === 'subject' ? 400 : 600;
    const whole = widthOf(node.name, weight);
    const words = node.name.split(' ');
    const broken = words.map((_, at) =>
      Math.max(widthOf(words.slice(0, at).join(' '), weight), widthOf(words.slice(at).join(' '), weight)),
    );
    const text = Math.min(widest, whole > widest ? Math.min(...broken) : whole);
    const lines = (whole > widest ? 2 : 1) + (caption ? 1 : 0);
    return {
      ...node,
      caption,
      width: Math.max(text, widthOf(caption ?? '', 400)) + padding.across,
      height: lines * lineHeight + padding.down,
    };
  });
}
