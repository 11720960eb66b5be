import type { MapFocus } from '../../core/map-focus';
import { neighbourhoodOf } from '../../memory/graph/neighbourhood';
import { citationsOf, subjectDetails, topicDetails } from '../../memory/review/details';
import type { FeatureParts } from './feature-parts';

const mostProjects = 50;

/** What the Map shows and edits. */
export function graphFeature({ call, memory }: FeatureParts) {
  const { graph } = memory;
  return {
    map: call({ waitsFor: 'loading' }, (focus: MapFocus | undefined, size: number) =>
      neighbourhoodOf(graph, focus, size),
    ),
    find: call({ waitsFor: 'loading' }, (typed: string) => graph.find(typed)),
    /** Lists the `listed` latest sources. Undefined once none is left. */
    subject: call({ waitsFor: 'loading' }, (id: number, listed: number) => subjectDetails(id, listed, memory)),
    /** Lists the `listed` latest sources. Undefined once none is left. */
    topic: call({ waitsFor: 'loading' }, (id: number, listed: number) => topicDetails(id, listed, memory)),
    projects: call({ waitsFor: 'loading' }, () =>
      graph.topics.liveliest(mostProjects).filter(({ isProject }) => isProject),
    ),
    citations: call({ waitsFor: 'loading' }, (topic: number) => citationsOf(topic, memory)),
    /** Those of the sources that are in the topic. */
    inTopic: call({ waitsFor: 'loading' }, (id: number, sourceIds: string[]) =>
      sourceIds.filter((sourceId) => graph.clustering.topicOf(sourceId) === id),
    ),
    mergeSubjects: call({ waitsFor: 'loading', announces: ['sources'] }, (alias: number, subject: number) =>
      graph.subjects.merge(alias, subject),
    ),
    splitSubject: call({ waitsFor: 'loading', announces: ['sources'] }, (alias: number) => graph.subjects.split(alias)),
    renameTopic: call({ waitsFor: 'loading', announces: ['sources'] }, (id: number, name: string) =>
      graph.topics.rename(id, name),
    ),
    setProject: call({ waitsFor: 'loading', announces: ['sources'] }, (id: number, isProject: boolean) =>
      graph.topics.setProject(id, isProject),
    ),
    setInTopic: call(
      { waitsFor: 'loading', announces: ['sources'] },
      (id: number, sourceId: string, isMember: boolean) => graph.topics.setMember(id, sourceId, isMember),
    ),
  };
}
