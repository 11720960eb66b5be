import type { Store, Write } from '../../store/store';
import type { Segment } from './segment';
import { type IndexPlace, Shelf } from './shelf';
import type { VectorPage } from './vector-page';

const pagesPerRead = 16;

export function pageRow(shelf: Shelf, index: number, page: VectorPage | undefined): Write {
  return { table: 'vectors', key: [shelf.id, index], value: page };
}

export function retirementRow({ shelf, slot }: IndexPlace, forgotten: boolean): Write {
  return { table: 'retired', key: [shelf.id, slot], plain: Uint8Array.of(Number(forgotten)) };
}

export function rowsToAdd(shelf: Shelf): Write[] {
  const pages = shelf.pages.flatMap((page, index) => (page ? [pageRow(shelf, index, page)] : []));
  return [{ table: 'segments', key: shelf.id, value: shelf.segment }, ...pages];
}

export function rowsToDrop(shelf: Shelf): Write[] {
  return [
    { table: 'segments', key: shelf.id },
    ...Array.from({ length: shelf.pageCount }, (_, index) => pageRow(shelf, index, undefined)),
    ...[...shelf.retired].map((slot): Write => ({ table: 'retired', key: [shelf.id, slot] })),
  ];
}

/** Loads the keywords of every intact segment, and deletes all rows of the others: the sources can replace them. */
export async function loadShelves(store: Store): Promise<Shelf[]> {
  const shelves = new Map<number, Shelf>();
  const damaged: Write[] = [];
  for (const id of await store.keys('segments')) {
    const [segment] = await store.read<Segment>('segments', [id]);
    if (segment) shelves.set(id, new Shelf(id, segment));
    else damaged.push({ table: 'segments', key: id });
  }
  const retirements = await store.keys('retired');
  const marks = await store.database.retired.bulkGet(retirements);
  for (const [index, key] of retirements.entries()) {
    const shelf = shelves.get(key[0]);
    shelf?.retire(key[1]);
    if (!shelf) damaged.push({ table: 'retired', key });
    else if (marks[index]?.[0] !== 0) shelf.holdsForgotten = true;
  }
  for (const key of await store.keys('vectors')) if (!shelves.has(key[0])) damaged.push({ table: 'vectors', key });
  await store.commit(damaged);
  return [...shelves.values()];
}

/** A page that is damaged or from another model is left out, and so its passages wait to be embedded again. */
export async function loadPages(store: Store, shelf: Shelf, model: string): Promise<void> {
  for (let first = 0; first < shelf.pageCount; first += pagesPerRead) {
    const indexes = Array.from(
      { length: Math.min(pagesPerRead, shelf.pageCount - first) },
      (_, index) => first + index,
    );
    const pages = await store.read<VectorPage>(
      'vectors',
      indexes.map((index) => [shelf.id, index]),
    );
    for (const [offset, page] of pages.entries())
      shelf.setPage(first + offset, page?.model === model ? page : undefined);
  }
}
