import { multilingualEmbedder } from '../../../lib/core/model-catalogue';
import { isForeign, languageOf } from '../../../lib/core/text/language';
import { type Classifier, classifierChances } from '../../../lib/learning/classifier';
import { subjectSigns, wordingSigns } from '../../../lib/memory/suggestions/gate/signs';
import { meansOf } from '../../eval/set';
import { nodeModels } from '../../node/models';
import { seededRandom } from '../../node/random';
import { examples, type Labelled, labelledIn } from './examples';
import { type Lesson, trainClassifier } from './train-classifier';

const speaks = (intent: string): boolean => intent === 'past' || intent === 'advice';

/** Prints how often the held-out drafts get their intent, and the right side of speaking, with each encoder and none. */
export async function trainGate(): Promise<{ intent: Classifier; goal: Classifier }> {
  const random = seededRandom(1);
  const encoders = [await nodeModels(), await nodeModels(multilingualEmbedder)];
  async function lessonsOf(labelled: Labelled[], signsOf: (text: string) => string[]): Promise<Lesson[]> {
    const lessons: Lesson[] = [];
    for (const { label, text } of labelled) {
      const vectors: Lesson['vectors'] = {};
      for (const { embedder, multilingual, embedQuery } of encoders)
        if (multilingual || !isForeign(languageOf(text))) vectors[embedder] = await embedQuery(text);
      lessons.push({ label, signs: signsOf(text), vectors });
    }
    return lessons;
  }
  const { intents, goals } = await examples(random);
  const course = { draws: 120_000, rate: 0.4, decay: 0.002 };
  const intent = trainClassifier(await lessonsOf(intents, wordingSigns), { ...course, vectorScale: 0.15 }, random);
  const goal = trainClassifier(await lessonsOf(goals, subjectSigns), { ...course, vectorScale: 1 }, random);

  const held = await lessonsOf(await labelledIn('held-out.txt'), wordingSigns);
  const rows = held.flatMap(({ label, signs, vectors }) =>
    ['words alone', ...encoders.map(({ embedder }) => embedder)].flatMap((encoder): [string, boolean][] => {
      const values = vectors[encoder];
      const [[best]] = Object.entries(classifierChances(intent, signs, values && { encoder, values })).sort(
        (a, b) => b[1] - a[1],
      ) as [[string, number]];
      return [
        [`intent, ${encoder}`, best === label],
        [`speaks, ${encoder}`, speaks(best) === speaks(label)],
      ];
    }),
  );
  console.log(JSON.stringify({ drafts: held.length, ...meansOf(rows) }));
  return { intent, goal };
}
