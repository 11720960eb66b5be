import { render } from 'preact';
import { WhenUnlocked } from '../../components/lock/unlock';
import { SidePanel } from '../../components/side-panel';
import '../../components/firefox.css';

render(
  <WhenUnlocked>
    <SidePanel />
  </WhenUnlocked>,
  document.body,
);
