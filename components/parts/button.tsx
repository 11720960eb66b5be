import type { ComponentChildren, JSX, Ref } from 'preact';
import { attempt } from '../state/toasts';
import { Icon, type IconName } from './icon';

type Press = () => unknown;

type ButtonProps = {
  look?: 'quiet' | 'outlined' | 'tinted' | 'primary';
  onPress: Press;
  ref?: Ref<HTMLButtonElement>;
  children: ComponentChildren;
};

/** If `onPress` fails, the user is told why. */
export function Button({ look = 'quiet', onPress, ref, children }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${look}`} ref={ref} onClick={() => attempt(onPress)}>
      {children}
    </button>
  );
}

type IconButtonProps = { icon: IconName; label: string; pressed?: boolean; onPress: Press };

export function IconButton({ icon, label, pressed, onPress }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="button icon-only"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      onClick={() => attempt(onPress)}
    >
      <Icon name={icon} />
    </button>
  );
}
