import { expose } from 'comlink';
import { englishReader } from '../../lib/memory/facts/read/english/reader';

addEventListener('message', ({ ports: [port] }) => expose(englishReader, port), { once: true });
