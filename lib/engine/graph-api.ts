import { type Focus, type MapNode, type Neighbourhood, neighbourhoodOf } from '../memory/graph/neighbourhood';
import type { Filters } from '../memory/recall/query';
import type { Citation, SubjectDetails, TopicDetails } from '../memory/review/details';
import type { Digest } from '../memory/review/digest';
import type { Summary } from '../memory/review/summaries';
import type { EngineParts } from './parts';

const mostProjects = 50;

/** The part of the engine that the Map and the digest use. */
export type GraphApi = {
  map(focus: Focus | undefined, size: number): Promise<Neighbourhood>;
  findOnMap(typed: string): Promise<MapNode[]>;
  /** Both list the `listed` latest sources, and are undefined once none is left. */
  subject(id: number, listed: number): Promise<SubjectDetails | undefined>;
  topic(id: number, listed: number): Promise<TopicDetails | undefined>;
  projects(): Promise<{ id: number; name: string }[]>;
  citations(topic: number): Promise<Citation[]>;
  /** Those of the sources that are in the topic. */
  inTopic(id: number, sourceIds: string[]): Promise<string[]>;
  mergeSubjects(alias: number, subject: number): Promise<void>;
  splitSubject(alias: number): Promise<void>;
  renameTopic(id: number, name: string): Promise<void>;
  setProject(id: number, isProject: boolean): Promise<void>;
  setInTopic(id: number, sourceId: string, isMember: boolean): Promise<void>;
  summaries(filters: Filters): Promise<Summary[]>;
  digest(weeksBack: number): Promise<Digest>;
  hasNewDigest(): Promise<boolean>;
  dismissDigest(): Promise<void>;
};

export function graphApi({ memory, announce }: EngineParts): GraphApi {
  const onEdit = (): void => announce('sources');
  const { graph, review } = memory;
  // The graph loads after the keywords, and would look empty until then.
  const loaded = memory.settled();
  return {
    map: (focus, size) => loaded.then(() => neighbourhoodOf(graph, focus, size)),
    findOnMap: (typed) => loaded.then(() => graph.find(typed)),
    subject: (id, listed) => loaded.then(() => memory.subject(id, listed)),
    topic: (id, listed) => loaded.then(() => memory.topic(id, listed)),
    projects: () => loaded.then(() => graph.topics.liveliest(mostProjects).filter(({ isProject }) => isProject)),
    citations: (topic) => loaded.then(() => memory.citations(topic)),
    inTopic: async (id, sourceIds) => sourceIds.filter((sourceId) => graph.clustering.topicOf(sourceId) === id),
    mergeSubjects: (alias, subject) => graph.subjects.merge(alias, subject).then(onEdit),
    splitSubject: (alias) => graph.subjects.split(alias).then(onEdit),
    renameTopic: (id, name) => graph.topics.rename(id, name).then(onEdit),
    setProject: (id, isProject) => graph.topics.setProject(id, isProject).then(onEdit),
    setInTopic: (id, sourceId, isMember) => graph.topics.setMember(id, sourceId, isMember).then(onEdit),
    summaries: (filters) => loaded.then(() => review.summaries(filters)),
    digest: (weeksBack) => loaded.then(() => review.digest(weeksBack)),
    hasNewDigest: () => loaded.then(() => review.hasNews()),
    dismissDigest: () => review.dismissNews().then(onEdit),
  };
}
