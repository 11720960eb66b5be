import { render } from 'preact';
import { WhenUnlocked } from '../../components/lock/unlock';
import { Options } from '../../components/options/options';
import '../../components/firefox.css';

render(
  <WhenUnlocked>
    <Options />
  </WhenUnlocked>,
  document.body,
);
