// The engine's callers never import its code. These are the types of its arguments and results that they name.
import type { Engine } from '../../engine/vault';

export type { SharedSites, SyncDevice, SyncStatus, SyncTarget } from '../../engine/features/sync';
export type { JobStatus } from '../../engine/running/job';
export type { LanguagesStatus } from '../../engine/running/languages';
export type { WorkFailure } from '../../engine/running/upkeep';
export type { Engine, EngineCaller } from '../../engine/vault';
export type { Answer } from '../../memory/answers/ask';
export type { AnswerCheck } from '../../memory/answers/check';
export type { Conflict } from '../../memory/answers/conflicts';
export type { RestoreTally } from '../../memory/backup/restore';
export type { AllAbout } from '../../memory/control/all-about';
export type { LimitQuestion } from '../../memory/control/limit-questions';
export type { PrivacyReport } from '../../memory/control/privacy-report';
export type { ProfileEdit } from '../../memory/facts/corrections';
export type { FillDoubt } from '../../memory/forms/plan/doubts';
export type { FormAnswer, NewInForm } from '../../memory/forms/plan/new-in-form';
export type { FillPlan, PlanRow, Proposal } from '../../memory/forms/plan/plan';
export type { MapEdge, MapNode, Neighbourhood } from '../../memory/graph/neighbourhood';
export type { FeelingMood } from '../../memory/graph/read/feelings';
export type { SharedSubject } from '../../memory/graph/subjects';
export type { Topic } from '../../memory/graph/topics';
export type { StorageReport } from '../../memory/metabolism/storage-report';
export type { Chip, Query, RecallResult } from '../../memory/recall/query';
export type { PageInView } from '../../memory/recall/related';
export type { Citation } from '../../memory/review/details';
export type { DigestPart, NotedFact } from '../../memory/review/digest';
export type { Summary } from '../../memory/review/summaries';
export type { Merit } from '../../memory/salience/score';
export type { ListedMark } from '../../memory/sharing/never/mark-coverage';
export type { CaptureOutcome } from '../../memory/sources/records';
export type { EpisodeHeading, EpisodeWay, TimelineWindow } from '../../memory/timeline/timeline';
export type { TrainingTally } from '../../memory/training/training-set';
export type { ModelState, Processor } from '../../models/hosts/host';
export type { UnlockProof } from '../../store/lock';

/** What a call resolves to, as in `ResultOf<Engine['graph']['topic']>`. */
type ResultOf<Call extends (...args: never[]) => unknown> = Awaited<ReturnType<Call>>;

export type EngineStatus = ResultOf<Engine['work']['status']>;
export type KeptPage = NonNullable<ResultOf<Engine['sources']['keptPage']>>;
