import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import * as v from 'valibot';
import type { Signal } from '../../lib/memory/recall/weights';

export type Switches = {
  without: Signal[];
  keep?: number;
  ablations?: boolean;
  browser?: boolean;
  multilingual?: boolean;
};

/** In per cent. */
export type Figures = Record<string, number>;

/** There are figures where the set has answers. */
export type Evaluation = { predictions: object; figures?: Figures };

/** A file with a `url` is a page to serve there. */
export const FileTasks = v.object({
  files: v.array(v.object({ id: v.string(), path: v.string(), url: v.nullish(v.string()) })),
});

type Read<Schema extends v.GenericSchema> = v.InferOutput<Schema>;

async function readPart<Schema extends v.GenericSchema>(path: string, schema: Schema): Promise<Read<Schema>> {
  try {
    const text = new TextDecoder().decode(gunzipSync(await readFile(path)));
    return v.parse(schema, JSON.parse(text), { abortEarly: true });
  } catch (error) {
    const reason = v.isValiError(error) ? v.summarize(error.issues) : (error as Error).message;
    throw new Error(`Cannot read ${path}: ${reason}`);
  }
}

export function readTasks<Schema extends v.GenericSchema>(folder: string, schema: Schema): Promise<Read<Schema>> {
  return readPart(join(folder, 'tasks.json.gz'), schema);
}

export async function readAnswers<Schema extends v.GenericSchema>(
  folder: string,
  schema: Schema,
): Promise<Read<Schema> | undefined> {
  const path = join(folder, 'answers.json.gz');
  return existsSync(path) ? readPart(path, schema) : undefined;
}

export async function readTaskFile(folder: string, path: string): Promise<Buffer> {
  const bytes = await readFile(join(folder, path));
  return path.endsWith('.gz') ? gunzipSync(bytes) : bytes;
}

const percent = (share: number): number => Number((100 * share).toFixed(1));

/** The mean of the values under each name. */
export function meansOf(
  rows: (readonly [name: string, value: number | boolean])[],
  shown: (share: number) => number = percent,
): Figures {
  const names = [...new Set(rows.map(([name]) => name))].sort();
  const meanOf = (wanted: string): number => {
    const values = rows.flatMap(([name, value]) => (name === wanted ? [Number(value)] : []));
    return values.reduce((a, b) => a + b) / values.length;
  };
  return Object.fromEntries(names.map((name) => [name, shown(meanOf(name))]));
}
