import { type Classifier, weightRange } from '../../../lib/learning/classifier';
import { softmax } from '../../../lib/learning/network';
import { packNumbers } from '../../../lib/learning/packed';

/** `vectors` holds the text's vector from each encoder that can read it. */
export type Lesson = { label: string; signs: string[]; vectors: Record<string, Float32Array> };

type Course = { draws: number; rate: number; decay: number; vectorScale: number };

const dropout = 0.25;

/** Softmax regression. Each draw shows one encoder's vector or none, so the words' weights also work alone. */
export function trainClassifier(lessons: Lesson[], course: Course, random: () => number): Classifier {
  const classes = [...new Set(lessons.map(({ label }) => label))];
  const bySign = new Map(lessons.flatMap(({ signs }) => signs).map((sign) => [sign, new Float32Array(classes.length)]));
  const widths = new Map(
    lessons.flatMap(({ vectors }) => Object.entries(vectors).map(([id, { length }]) => [id, length])),
  );
  const byEncoder = new Map([...widths].map(([id, width]) => [id, classes.map(() => new Float32Array(width))]));

  for (let step = 0; step < course.draws; step++) {
    const { label, signs, vectors } = lessons[Math.floor(random() * lessons.length)]!;
    const views = Object.entries(vectors);
    const [encoder = '', vector = []] = views[Math.floor(random() * (views.length + 1))] ?? [];
    const dense = byEncoder.get(encoder) ?? [];
    const rows = signs.filter(() => random() > dropout).map((sign) => bySign.get(sign)!);
    const share = 1 / Math.sqrt(signs.length) / (1 - dropout);
    const chances = softmax(
      classes.map((_, at) => {
        let sum = rows.reduce((sofar, row) => sofar + row[at]! * share, 0);
        for (let index = 0; index < vector.length; index++) sum += dense[at]![index]! * vector[index]!;
        return sum;
      }),
    );
    const rate = course.rate * (1 - step / course.draws);
    const kept = 1 - rate * course.decay;
    for (const [at, name] of classes.entries()) {
      const push = rate * (Number(name === label) - chances[at]!);
      for (const row of rows) row[at] = row[at]! * kept + push * share;
      for (let index = 0; index < vector.length; index++)
        dense[at]![index] =
          dense[at]![index]! * (1 - (rate * course.decay) / 20) + push * vector[index]! * course.vectorScale;
    }
  }

  const telling = [...bySign].filter(([, row]) => row.some((weight) => Math.abs(weight) > weightRange / 31));
  return {
    classes,
    signs: Object.fromEntries(telling.map(([sign, row]) => [sign, packNumbers(row, weightRange)])),
    encoders: Object.fromEntries(
      [...byEncoder].map(([id, rows]) => [id, rows.map((row) => packNumbers(row, weightRange))]),
    ),
  };
}
