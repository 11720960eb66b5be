import * as v from 'valibot';

// Lenient schemas: vendors add, drop and retype fields without notice, so a bad optional field is treated as absent.

export function maybe<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema> | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

/** Elements of another shape are dropped, and anything but an array is an empty one. */
export function listOf<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema>[]> {
  return v.fallback(
    v.pipe(
      v.array(maybe(schema)),
      v.transform((list) => list.filter((element) => element !== undefined)),
    ),
    () => [],
  );
}

export const OptionalText = maybe(v.string());

export const OptionalId = maybe(v.pipe(v.union([v.pipe(v.string(), v.nonEmpty()), v.number()]), v.transform(String)));

const [earliest, latest] = [Date.UTC(1990, 0), Date.UTC(2100, 0)];

/** Milliseconds, from an ISO time (UTC unless it says otherwise) or a count of seconds or any finer unit. */
export function timeOf(value: string | number | undefined): number | undefined {
  const isCount = typeof value === 'number' || /^\d+(?:\.\d+)?$/.test(value ?? '');
  const readings = isCount
    ? [1e3, 1, 1e-3, 1e-6].map((unit) => Math.round(Number(value) * unit))
    : [Date.parse((value ?? '').replace(/^(\d{4}-\d\d-\d\d)[T ]([\d:.]+)$/, '$1T$2Z'))];
  return readings.find((time) => time >= earliest && time <= latest);
}

export const OptionalTime = maybe(
  v.pipe(v.union([v.string(), v.number()]), v.transform<string | number, number | undefined>(timeOf)),
);

export function paragraphs(texts: (string | undefined)[]): string {
  return texts.filter((text) => text?.trim()).join('\n\n');
}
