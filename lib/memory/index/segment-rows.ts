import type { RowWrite, Store } from '../../store/store';
import { type IndexPlace, LoadedSegment } from './loaded-segment';
import type { Segment } from './segment';
import type { VectorPage } from './vector-page';

const pagesPerRead = 16;

export function pageRow(loadedSegment: LoadedSegment, index: number, page: VectorPage | undefined): RowWrite {
  return { table: 'vectors', key: [loadedSegment.id, index], value: page };
}

export function retirementRow({ loadedSegment, slot }: IndexPlace, forgotten: boolean): RowWrite {
  return { table: 'retired', key: [loadedSegment.id, slot], plain: Uint8Array.of(Number(forgotten)) };
}

export function rowsToAdd(loadedSegment: LoadedSegment): RowWrite[] {
  const pages = loadedSegment.pages.flatMap((page, index) => (page ? [pageRow(loadedSegment, index, page)] : []));
  return [{ table: 'segments', key: loadedSegment.id, value: loadedSegment.segment }, ...pages];
}

export function rowsToDrop(loadedSegment: LoadedSegment): RowWrite[] {
  return [
    { table: 'segments', key: loadedSegment.id },
    ...Array.from({ length: loadedSegment.pageCount }, (_, index) => pageRow(loadedSegment, index, undefined)),
    ...[...loadedSegment.retired].map((slot): RowWrite => ({ table: 'retired', key: [loadedSegment.id, slot] })),
  ];
}

/**
 * Loads every intact segment without its vectors. Deletes the rows of damaged ones, whose sources can be indexed again.
 */
export async function loadSegments(store: Store): Promise<LoadedSegment[]> {
  const loadedSegments = new Map<number, LoadedSegment>();
  const damaged: RowWrite[] = [];
  for (const id of await store.keys('segments')) {
    const [segment] = await store.read<Segment>('segments', [id]);
    if (segment) loadedSegments.set(id, new LoadedSegment(id, segment));
    else damaged.push({ table: 'segments', key: id });
  }
  const retirements = await store.keys('retired');
  const marks = await store.database.retired.bulkGet(retirements);
  for (const [index, key] of retirements.entries()) {
    const loadedSegment = loadedSegments.get(key[0]);
    loadedSegment?.retire(key[1]);
    if (!loadedSegment) damaged.push({ table: 'retired', key });
    else if (marks[index]?.[0] !== 0) loadedSegment.holdsForgotten = true;
  }
  for (const key of await store.keys('vectors'))
    if (!loadedSegments.has(key[0])) damaged.push({ table: 'vectors', key });
  await store.commit(damaged);
  return [...loadedSegments.values()];
}

/** A page that is damaged or from another model is left out, and so its passages wait to be embedded again. */
export async function loadPages(store: Store, loadedSegment: LoadedSegment, model: string): Promise<void> {
  for (let first = 0; first < loadedSegment.pageCount; first += pagesPerRead) {
    const indexes = Array.from(
      { length: Math.min(pagesPerRead, loadedSegment.pageCount - first) },
      (_, index) => first + index,
    );
    const pages = await store.read<VectorPage>(
      'vectors',
      indexes.map((index) => [loadedSegment.id, index]),
    );
    for (const [offset, page] of pages.entries())
      loadedSegment.setPage(first + offset, page?.model === model ? page : undefined);
  }
}
