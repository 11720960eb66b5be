import { showPage } from '../../components/page/show-page';
import { SidePanel } from '../../components/panel/side-panel';
import '../../components/page/firefox.css';

showPage(<SidePanel />);
