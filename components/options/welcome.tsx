import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { openPanel } from '../../lib/platform/extension';
import { BackupKey } from '../data/backup-key';
import { BackupQuestion } from '../data/backup-notice';
import { LimitNotices } from '../data/limit-notices';
import { Restore } from '../data/restore';
import { RunningJob } from '../data/running-job';
import { switchBackupsOff, switchBackupsOn } from '../data/scheduling';
import { ExportGuides } from '../import/export-guides';
import { Button } from '../parts/button';
import { useLive } from '../state/live';
import { settings, updateSettings } from '../state/settings';
import { HowToOpenPanel, watchReturn } from './shortcut';

async function isPinned(): Promise<boolean> {
  return (await browser.action.getUserSettings()).isOnToolbar;
}

function NextSteps({ justAgreed }: { justAgreed: boolean }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const { value: pinned } = useLive(undefined, isPinned, watchReturn);
  useEffect(() => {
    if (justAgreed) heading.current?.focus();
  }, [justAgreed]);
  return (
    <section class="box">
      <h2 ref={heading} tabIndex={-1}>
        {settings.value.paused ? 'Throughline is paused' : 'Throughline is on'}
      </h2>
      <p>From now on, read and chat as usual. To have something to find today, bring in your past:</p>
      <ol class="steps">
        <li>
          <b>Pin the icon.</b> Open the puzzle piece in the toolbar, and press the pin beside Throughline.{' '}
          {pinned && <span class="done">Done</span>}
        </li>
        <li>
          <b>Ask for your old chats.</b> An export can take minutes or days to arrive. Bookmarks and history need no
          waiting.
          <ExportGuides />
        </li>
        <li>
          <b>Import them.</b> Drop the files on the import page, just as they were downloaded.
          <div class="row">
            <a class="button outlined" href="#import">
              Go to the import page
            </a>
          </div>
        </li>
        <li>
          <b>Recall something.</b> <HowToOpenPanel /> Exact words work, and so does a description. To use a result,
          click in any text box and press Insert.
          <div class="row">
            <Button look="primary" onPress={openPanel}>
              Open the side panel
            </Button>
          </div>
        </li>
      </ol>
    </section>
  );
}

function Consent(): JSX.Element {
  const [wantsBackups, setWantsBackups] = useState(true);
  // The browser's prompt for backups may stay unanswered, and remembering does not wait for it.
  const agree = (): Promise<unknown> =>
    Promise.all([wantsBackups ? switchBackupsOn() : switchBackupsOff(), updateSettings({ agreed: true })]);
  return (
    <section class="box">
      <p>
        <b>Nothing is remembered until you agree.</b> You can <a href="#privacy">choose sites first</a>, and pause or
        forget at any time.
      </p>
      <label class="option">
        <input type="checkbox" checked={wantsBackups} onChange={() => setWantsBackups(!wantsBackups)} />
        <span>
          Save an encrypted backup to my downloads every day
          <small>
            It outlasts the extension. The browser asks for your permission, and you get a recovery key to keep.
          </small>
        </span>
      </label>
      <div class="row">
        <Button look="primary" onPress={agree}>
          Agree and start remembering
        </Button>
      </div>
    </section>
  );
}

/** Nothing in it starts the engine until it is opened. */
function RestoreOnWelcome(): JSX.Element {
  const [wasOpened, setWasOpened] = useState(false);
  return (
    <details onToggle={() => setWasOpened(true)}>
      <summary>Used Throughline before? Restore a backup</summary>
      {wasOpened && (
        <section aria-label="Restore">
          <p class="muted">
            Scheduled backups are in the folder Throughline among your downloads. Choose the newer of the two files.
          </p>
          <Restore />
          <LimitNotices />
          <RunningJob />
        </section>
      )}
    </details>
  );
}

export function Welcome(): JSX.Element {
  const [agreedBefore] = useState(settings.value.agreed);
  return (
    <>
      <hgroup>
        <h1>A private memory for pages and AI chats</h1>
        <p class="muted">Find anything again by what it was about, and put it where you are typing.</p>
      </hgroup>
      <dl>
        <dt>What it remembers</dt>
        <dd>
          The text, title and address of pages and PDFs that you actually read, and how closely you read them. Both
          sides of your chats on ChatGPT, Claude, Gemini and other assistants, and what you say about yourself there.
          Selections that you save, and notes that you write.
        </dd>
        <dt>What it leaves alone</dt>
        <dd>
          Private windows, temporary chats, sign-in pages, and the banking, health and mail sites that it recognises.
          Messaging and work apps wait for your yes. Keys, tokens and card numbers that it spots are removed before
          anything is saved.
        </dd>
        <dt>Where it stays</dt>
        <dd>
          In this browser profile, on this device. There is no account, and nothing is sent anywhere unless you set that
          up. A site sees a memory only when you insert it there.
        </dd>
        <dt>Who can read it</dt>
        <dd>
          It is stored encrypted. Until you <a href="#lock">set a passphrase</a> the key is in the same profile, so
          anyone who can use this profile can read it. Clearing your browsing history does not clear it. Removing the
          extension does, and then only a backup brings it back.
        </dd>
      </dl>
      <BackupQuestion />
      {settings.value.isBackupKeyUnsaved && <BackupKey />}
      {settings.value.agreed ? <NextSteps justAgreed={!agreedBefore} /> : <Consent />}
      <RestoreOnWelcome />
    </>
  );
}
