import { keyOfFocus, type MapFocus } from '../../core/map-focus';
import type { Subject, SubjectKind } from '../../core/subject';
import type { DatedSource } from './dated-sources';
import type { FactLink } from './fact-links';
import type { Graph } from './graph';
import type { Topic } from './topics';

export type MapNode = MapFocus & {
  key: string;
  name: string;
  kind: SubjectKind | 'topic' | 'project-topic' | 'self';
  sources: number;
};

/** `weight` is from 0 to 1. An edge that a fact gave has its type. */
export type MapEdge = {
  from: string;
  to: string;
  weight: number;
  fact?: Pick<FactLink, 'slot' | 'negative' | 'isPast'>;
};

export type Neighbourhood = { nodes: MapNode[]; edges: MapEdge[] };

/** Edges are counted over this many of the latest sources. */
export const sampled = 200;
const largest = 80;

export function topicNode({ id, name, isProject, sources }: Topic): MapNode {
  return {
    type: 'topic',
    id,
    key: keyOfFocus({ type: 'topic', id }),
    name,
    kind: isProject ? 'project-topic' : 'topic',
    sources,
  };
}

export function subjectNode({ id, name, kind }: Subject, sources: number): MapNode {
  return { type: 'subject', id, key: keyOfFocus({ type: 'subject', id }), name, kind, sources };
}

const selfNode: MapNode = {
  type: 'self',
  id: 0,
  key: keyOfFocus({ type: 'self', id: 0 }),
  name: 'You',
  kind: 'self',
  sources: 1,
};

/** Collects nodes in the order in which they are added, up to a limit, and the edges between them. */
class Drawing {
  readonly nodes = new Map<string, MapNode>();
  readonly edges = new Map<string, MapEdge>();

  constructor(
    private readonly graph: Graph,
    private readonly limit: number,
  ) {}

  add(node: MapNode): boolean {
    if (this.nodes.size < this.limit && !this.nodes.has(node.key)) this.nodes.set(node.key, node);
    return this.nodes.has(node.key);
  }

  link(from: MapNode, to: MapNode, weight: number, fact?: MapEdge['fact']): void {
    const pair = [from.key, to.key].sort().join();
    if (from.key !== to.key && !this.edges.has(pair) && this.add(from) && this.add(to))
      this.edges.set(pair, { from: from.key, to: to.key, weight, fact });
  }

  node(subject: Subject): MapNode {
    return subjectNode(subject, this.graph.subjects.count(subject.id));
  }

  facts(links: FactLink[]): void {
    for (const { from, to, slot, negative, isPast } of links)
      this.link(from ? this.node(from) : selfNode, this.node(to), 1, { slot, negative, isPast });
  }

  /** Links a node to what its sources are about: `fresh` new subjects, and any of the rest that are drawn already. */
  subjects(node: MapNode, sources: DatedSource[], fresh: number): void {
    const shared = this.graph.subjects
      .sharedBy(sources.slice(0, sampled), fresh + 8)
      .filter(({ id }) => id !== node.id);
    let room = fresh;
    for (const subject of shared) {
      const other = this.node(subject);
      // Skip a subject that is already part of the topic's name.
      const repeats = fresh < 3 && node.name.toLowerCase().includes(subject.name.toLowerCase());
      if (this.nodes.has(other.key) || (!repeats && room-- > 0))
        this.link(node, other, subject.weight / (shared[0]?.weight ?? 1));
    }
  }

  topics(node: MapNode, sources: DatedSource[], count: number): void {
    const { groups } = this.graph.topics.group(sources.slice(0, sampled), count);
    for (const { topic, sources: some } of groups)
      this.link(node, topicNode(topic), some.length / Math.min(sources.length, sampled));
  }
}

function drawOverview(drawing: Drawing, graph: Graph, size: number): void {
  const topics = graph.topics.liveliest(Math.ceil(size / 2.6)).map(topicNode);
  for (const topic of topics) drawing.add(topic);
  const own = graph.links().filter(({ from, isPast }) => !from && !isPast);
  const mentioned = ({ to }: FactLink): number => graph.subjects.count(to.id) + Number(to.kind !== 'concept');
  drawing.facts(own.sort((a, b) => mentioned(b) - mentioned(a)).slice(0, Math.floor(size / 7)));
  for (let round = 0; round < 2; round++)
    for (const topic of topics) drawing.subjects(topic, graph.topics.sourcesIn(topic.id), round + 1);
  // With fewer than two topics, as in a new memory, show subjects as well.
  if (topics.length > 1) return;
  for (const subject of graph.subjects.sharedBy(graph.latest(sampled), size / 3)) {
    const node = drawing.node(subject);
    if (drawing.add(node)) drawing.subjects(node, graph.subjects.holders(subject.id), 0);
  }
}

function drawTopic(drawing: Drawing, graph: Graph, id: number, size: number): void {
  const topic = graph.topics.get(id);
  if (!topic) return;
  drawing.add(topicNode(topic));
  drawing.subjects(topicNode(topic), graph.topics.sourcesIn(id), Math.min(14, Math.ceil(size * 0.6)));
  for (const node of [...drawing.nodes.values()].slice(1)) drawing.topics(node, graph.subjects.holders(node.id), 2);
}

function drawSubject(drawing: Drawing, graph: Graph, id: number, size: number): void {
  const subject = graph.subject(id);
  if (!subject) return;
  const [node, holders] = [drawing.node(subject), graph.subjects.holders(id)];
  drawing.add(node);
  drawing.facts(graph.links().filter(({ from, to }) => from?.id === id || to.id === id));
  drawing.topics(node, holders, Math.ceil(size / 5));
  drawing.subjects(node, holders, Math.min(16, size));
}

/** At most `wanted` nodes around the focus or, without one, around the projects and the most active topics. */
export function neighbourhoodOf(graph: Graph, focus: MapFocus | undefined, wanted: number): Neighbourhood {
  const size = Math.min(largest, wanted);
  const drawing = new Drawing(graph, size);
  if (!focus) drawOverview(drawing, graph, size);
  else if (focus.type === 'topic') drawTopic(drawing, graph, focus.id, size);
  else if (focus.type === 'subject') drawSubject(drawing, graph, graph.subjects.canonical(focus.id), size);
  else drawing.facts(graph.links().sort((a, b) => Number(a.isPast) - Number(b.isPast) || b.since - a.since));
  return { nodes: [...drawing.nodes.values()], edges: [...drawing.edges.values()] };
}
