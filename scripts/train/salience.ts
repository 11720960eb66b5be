import { type Quantised, quantise } from '../../lib/memory/index/vector-page';
import {
  type InformativenessModel,
  informativeness,
  informativenessInput,
} from '../../lib/memory/salience/informative';
import { MemoryTasks } from '../eval/memory-tasks';
import { SalienceAnswers, salienceFigures } from '../eval/salience';
import { readAnswers, readTasks } from '../eval/set';
import { nodeModels } from '../node/models';
import { inFolds } from './folds';
import { passing, worthKeeping } from './salience-examples';
import { type Schooling, trainNetwork } from './train-network';

type Said = { id: string; person: string; text: string; keep: boolean };
type Embedded = Said & { vector: Quantised };

const schooling: Schooling = { units: 16, draws: 120_000, rate: 0.003, decay: 0.02, noise: 0.8 };
const sampleWeight = 8;

function networkOf(turns: Embedded[]): InformativenessModel['network'] {
  const examples = turns.map(({ text, vector, keep, person }) => ({
    row: informativenessInput(text, vector),
    label: Number(keep),
    weight: (keep ? 3 : 1) * (person ? 1 : sampleWeight),
  }));
  return trainNetwork(examples, schooling);
}

/** Prints the network's figure with each person held out in turn, and returns the one that all of them give. */
export async function trainSalience([folder = '']: string[]): Promise<InformativenessModel> {
  const { memories } = await readTasks(folder, MemoryTasks);
  const answers = await readAnswers(folder, SalienceAnswers);
  if (!answers) throw new Error(`${folder} has no answers to learn from.`);
  const models = await nodeModels();
  const embedded = async (said: Said[]): Promise<Embedded[]> => {
    const vectors = await models.embedPassages(said.map(({ text }) => text.trim()));
    return said.map((each, at) => ({ ...each, vector: quantise(vectors[at] as Float32Array) }));
  };
  const turns = await embedded(
    memories.flatMap(({ id: person, sources }) =>
      sources
        .flatMap((source) => (source.type === 'chat' ? source.turns : []))
        .flatMap(({ id, text }) => (answers[id] ? [{ id, person, text, keep: answers[id].keep }] : [])),
    ),
  );
  const samples = await embedded(
    [...worthKeeping, ...passing].map((text) => ({ id: '', person: '', text, keep: worthKeeping.includes(text) })),
  );
  const scores = inFolds(turns, memories.length, ({ person }) => person).flatMap(({ training, held }) => {
    const network = networkOf([...training, ...samples]);
    return held.map(({ id, text, vector }) => [id, informativeness(text, true, vector, network)]);
  });
  console.log(JSON.stringify(salienceFigures(answers, Object.fromEntries(scores))));
  return { encoder: models.embedder, network: networkOf([...turns, ...samples]) };
}
