/**
 * Groups the rows of a log by conversation; a row without a key stands alone. The log is read twice, first only to
 * count, so that a conversation is held just until its last row. If the log breaks off, what came before is kept.
 */
export async function* groupByConversation<Row>(
  read: (pass?: 'preview') => AsyncIterable<Row>,
  keyOf: (row: Row) => string | undefined,
): AsyncGenerator<Row[]> {
  const sizes = new Map<string | undefined, number>();
  try {
    for await (const row of read('preview')) sizes.set(keyOf(row), (sizes.get(keyOf(row)) ?? 0) + 1);
  } catch {
    // The second reading fails at the same place, and reports it.
  }
  const open = new Map<string | undefined, Row[]>();
  for await (const row of read()) {
    const key = keyOf(row);
    const rows = open.get(key) ?? [];
    open.set(key, rows);
    if (rows.push(row) < (sizes.get(key) ?? 0) && key !== undefined) continue;
    open.delete(key);
    yield rows;
  }
}
