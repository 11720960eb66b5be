import { showPage } from '../../components/page/show-page';
import { SidePanel } from '../../components/side-panel';
import '../../components/firefox.css';

showPage(<SidePanel />);
