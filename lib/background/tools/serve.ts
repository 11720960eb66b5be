import * as v from 'valibot';
import { rateLimiter } from '../../core/async/rate-limit';
import { switchedOff, type ToolReply, ToolRequest, toolLimits } from '../../core/tools/tool-calls';
import { readSettings } from '../../protocol/settings/settings';
import { engine } from '../engine';

const countCall = rateLimiter(Date.now, toolLimits.callsPerMinute, 'calls', 'tool');
const countNote = rateLimiter(Date.now, toolLimits.notesPerMinute, 'notes', 'tool');

/** Checks what a program on this computer has sent, and has the engine answer it. */
export async function serveTool(request: unknown): Promise<ToolReply> {
  const parsed = v.safeParse(ToolRequest, request, { abortEarly: true });
  if (!parsed.success) return { error: `The extension could not read the call. ${parsed.issues[0].message}` };
  const { caller, call } = parsed.output;
  try {
    const { tools, halted, paused, agreed } = await readSettings();
    if (!tools) return { error: switchedOff, isTurnedAway: true };
    if (halted === 'locked')
      return { error: 'Throughline is locked. The user must unlock it in the browser first.', isTurnedAway: true };
    countCall(JSON.stringify(caller));
    if (call.tool === 'remember_note') countNote(JSON.stringify(caller));
    return await engine.tools.answer(caller, { id: crypto.randomUUID(), call, isPaused: paused || !agreed });
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}
