import { expect } from '@playwright/test';
import { controlScript } from '../../cli/browser/control-script';

// biome-ignore lint/suspicious/noExplicitAny: whatever the code gives, through JSON.
export type InWindow = (code: string) => Promise<any>;

const controls = controlScript();

/** One of the extension's pages. WebDriver does not reach the sidebar, so scripts go there by way of the browser's window. */
export class View {
  constructor(
    private readonly inWindow: InWindow,
    private readonly frame: string,
  ) {}

  /** `code` has the browser's privileges, and the page's window as `content`. */
  async #inFrame(code: string): ReturnType<InWindow> {
    const topic = crypto.randomUUID();
    const script = `(async () => ({ json: JSON.stringify([await (${code})]) }))()
      .catch((error) => ({ error: String(error) })).then((answer) => sendAsyncMessage('${topic}', answer))`;
    const { json, error } = await this.inWindow(`new Promise((answer) => {
      const { messageManager } = ${this.frame};
      messageManager.addMessageListener('${topic}', ({ data }) => answer(data));
      messageManager.loadFrameScript(${JSON.stringify(`data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`)}, false);
      setTimeout(answer, 20_000, { error: 'The page did not answer.' });
    })`);
    if (error) throw new Error(error);
    return JSON.parse(json)[0];
  }

  /** As a script of the page. */
  evaluate(code: string): ReturnType<InWindow> {
    const sandbox = 'Cu.Sandbox(content, { sandboxPrototype: content, wantXrays: false })';
    const asJson = `(async () => JSON.stringify([await (${code})]))()`;
    return this.#inFrame(`JSON.parse(await Cu.evalInSandbox(${JSON.stringify(asJson)}, ${sandbox}))[0]`);
  }

  /** Such as `engine.work.status()`, of control-page.ts. */
  control(call: string): ReturnType<InWindow> {
    return this.evaluate(`${controls}.${call}`);
  }

  async shows(text: string): Promise<void> {
    const look = async () => expect(await this.#inFrame('content.document.body.innerText')).toContain(text);
    await expect(look).toPass({ intervals: [100], timeout: 60_000 });
  }

  /** Gives this page the focus, waits for the control with that name, and runs `act` on it as `control`. */
  async #withControl(selector: string, name: string | RegExp, act: string): Promise<void> {
    const fits =
      typeof name === 'string' ? `(text) => text === ${JSON.stringify(name)}` : `(text) => ${name}.test(text)`;
    const attempt = async () => {
      await this.inWindow(`${this.frame}.focus()`);
      await this.#inFrame(`(() => {
        const namesOf = (each) => [each.ariaLabel, each.innerText, each.labels?.[0]?.innerText];
        const control = [...content.document.querySelectorAll(${JSON.stringify(selector)})]
          .find((each) => namesOf(each).map((text) => text?.trim().split('\\n')[0]).some(${fits}));
        if (!control) throw new Error(${JSON.stringify(`No “${name}” in: `)} + content.document.body.innerText);
        control.scrollIntoView({ block: 'center' });
        ${act};
      })()`);
    };
    await expect(attempt).toPass({ intervals: [100], timeout: 60_000 });
  }

  /** With a real click. */
  press(name: string | RegExp): Promise<void> {
    return this.#withControl(
      'button, a, input',
      name,
      `const { x, y, width, height } = control.getBoundingClientRect();
      for (const type of ['mousedown', 'mouseup']) content.synthesizeMouseEvent(type, x + width / 2, y + height / 2)`,
    );
  }

  type(label: string, text: string): Promise<void> {
    return this.#withControl(
      'input, textarea',
      label,
      `control.focus(); control.setUserInput(${JSON.stringify(text)})`,
    );
  }
}
