import { Options } from '../../components/options/options';
import { showPage } from '../../components/page/show-page';
import '../../components/page/firefox.css';

showPage(<Options />);
