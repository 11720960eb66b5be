import { openChat, say } from '../../cli/demo/chat/chat';
import { expect, test } from '../harness';
import { saved, transcript, untilFollowed } from '../harness/chats';

test('configuration that is pasted into a chat is stored without its secrets', async ({ app }) => {
  const setup = saved('Setup', ['My mailer fails.', 'Show me its settings.']);
  const chat = await openChat(app, { layout: 'chatgpt', saved: [setup] }, `/c/${setup.id}`);
  await untilFollowed(app, chat);
  // The second is known to secretlint alone.
  const [password, token] = ['Gv7!mzq.Pa(2x', `dapi${'3f9a'.repeat(8)}`];
  await say(chat, `SMTP_PASSWORD_PROD=${password} SMTP_PORT=587 ${token}`);
  await expect
    .poll(() => transcript(app, 'Setup'))
    .toContain('self: SMTP_PASSWORD_PROD=[redacted] SMTP_PORT=587 [redacted]');
});
