import { type DeviceHead, type FileFault, newDeviceId } from './files';
import { adoptOrphans, type SyncParts, sendChanges } from './send';

/** Files of one device that could not be read. Those of this device have been `mended`. */
export type SyncTrouble = { device: string; fault: FileFault | 'mended'; files: number };

export type SyncStep = { name: 'looking' | 'receiving' | 'sending'; done: number };

export type RoundOptions = {
  willEmbed: boolean;
  /** The head is written even if nothing else is, so that the others see the time. */
  isAsked: boolean;
  /** May throw, to end the round. */
  onStep(step: SyncStep): void;
  onTaken(): void;
};

export type RoundOutcome = { troubles: SyncTrouble[]; waiting: number };

type Sizes = Map<string, number>;
type FoundFault = { device: string; fault: FileFault; part?: number };

const headEveryMs = 15 * 60_000;

/** A placeholder for a head that could never be read here, so that its device is listed and can be removed. */
const unread = (device: string): DeviceHead => ({
  device,
  name: 'Unknown device',
  at: 0,
  turn: 0,
  parts: [],
  wants: {},
});

/**
 * Reads every device's head. If this device's own is ahead of its state, the profile was copied or rolled back, and it
 * takes a new device id.
 */
async function readHeads(
  { ledger, files }: SyncParts,
  sizes: Sizes,
): Promise<{ own?: DeviceHead; faults: FoundFault[] }> {
  const devices = await files.devicesIn(sizes.keys());
  const read = await Promise.all(
    devices.map(async (device) => ({ device, head: await files.readHead(device, sizes) })),
  );
  const heads = read.flatMap(({ head }) => (typeof head === 'string' ? [] : [head]));
  return ledger.transact(() => {
    const { state } = ledger;
    if (heads.some(({ device, turn }) => device === state.device && turn > state.turn))
      Object.assign(state, { device: newDeviceId(), turn: 0, parts: {}, trash: [], hasOrphans: true });
    const others = devices.filter((device) => device !== state.device);
    if (state.peers.some(({ device }) => !others.includes(device))) state.hasOrphans = true;
    state.peers = others.map((id) => [...heads, ...state.peers].find(({ device }) => device === id) ?? unread(id));
    state.taken = Object.fromEntries(
      state.peers.map(({ device, parts }) => [device, parts.filter((part) => state.taken[device]?.includes(part))]),
    );
    return {
      own: heads.find(({ device }) => device === state.device),
      faults: read.flatMap(({ device, head }) =>
        typeof head === 'string' && device !== state.device ? [{ device, fault: head }] : [],
      ),
    };
  });
}

/** The latest parts come first, since they outdate the others. One that cannot be read holds up nothing else. */
async function receive(
  { ledger, replica, files }: SyncParts,
  sizes: Sizes,
  options: RoundOptions,
): Promise<FoundFault[]> {
  const due = ledger.state.peers.flatMap(({ device, parts }) =>
    parts
      .filter((part) => !ledger.state.taken[device]?.includes(part))
      .reverse()
      .map((part) => ({ device, part })),
  );
  const faults: FoundFault[] = [];
  for (const [done, { device, part }] of due.entries()) {
    options.onStep({ name: 'receiving', done: done / due.length });
    const content = await files.readPart(device, part, sizes);
    if (typeof content === 'string') faults.push({ device, part, fault: content });
    else {
      if ((await replica.take(content.changes, device)) > 0) options.onTaken();
      await ledger.transact(() => ledger.state.taken[device]?.push(part));
    }
  }
  return faults;
}

async function damagedParts({ ledger: { state }, files }: SyncParts, sizes: Sizes): Promise<number[]> {
  const wanted = state.peers.flatMap(({ wants }) => wants[state.device] ?? []);
  const damaged = Object.entries(state.parts).map(async ([number, { bytes }]) => {
    const part = Number(number);
    return wanted.includes(part) || sizes.get(await files.partName(state.device, part)) !== bytes ? [part] : [];
  });
  return (await Promise.all(damaged)).flat();
}

async function publish(
  parts: SyncParts,
  stored: DeviceHead | undefined,
  faults: FoundFault[],
  isAsked: boolean,
): Promise<void> {
  const { memory, ledger, files } = parts;
  const { device, name, turn, trash } = ledger.state;
  const wants: DeviceHead['wants'] = {};
  for (const { device: owner, fault, part } of faults)
    if (fault === 'altered' && part !== undefined) wants[owner] = [...(wants[owner] ?? []), part];
  const head = {
    device,
    name,
    at: memory.now(),
    turn,
    parts: Object.keys(ledger.state.parts).map(Number),
    wants,
  };
  const isFresh = stored && Math.abs(head.at - stored.at) < headEveryMs;
  if (isAsked || !isFresh || JSON.stringify({ ...head, at: stored.at }) !== JSON.stringify(stored))
    await files.writeHead({ ...head, turn: await ledger.transact(() => ++ledger.state.turn) });
  for (const part of trash) await files.place.remove(await files.partName(device, part));
  await ledger.transact(() => Object.assign(ledger.state, { trash: [], syncedAt: head.at }));
}

function troublesOf(faults: FoundFault[]): SyncTrouble[] {
  const troubles = new Map<string, SyncTrouble>();
  for (const { device, fault } of faults)
    troubles.set(device + fault, { device, fault, files: (troubles.get(device + fault)?.files ?? 0) + 1 });
  return [...troubles.values()];
}

/** Takes in what the other devices have logged, then logs what has changed here. It can be cut short at any point. */
export async function syncRound(parts: SyncParts, options: RoundOptions): Promise<RoundOutcome> {
  const { ledger, replica, files } = parts;
  const note = (): Promise<void> => replica.noteAll((done) => options.onStep({ name: 'looking', done }));
  const sizes = await files.list();
  const { own, faults } = await readHeads(parts, sizes);
  await note();
  faults.push(...(await receive(parts, sizes, options)));
  await note();
  if (faults.length === 0) await ledger.transact(() => Object.assign(ledger.state, { hasCaughtUp: true }));
  if (ledger.state.hasOrphans) await adoptOrphans(parts);
  const damaged = await damagedParts(parts, sizes);
  const onDone = (done: number): void => options.onStep({ name: 'sending', done });
  const waiting = ledger.state.hasCaughtUp
    ? await sendChanges(parts, { damaged, willEmbed: options.willEmbed, onDone })
    : 0;
  await publish(parts, own, faults, options.isAsked);
  await files.purge();
  const mended: SyncTrouble = { device: ledger.state.device, fault: 'mended', files: damaged.length };
  return { troubles: [...troublesOf(faults), ...(damaged.length > 0 ? [mended] : [])], waiting };
}
