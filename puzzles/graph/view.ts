import type { MakeView } from '../../paint/view';
import { sheetView } from '../common/sheet';

export const view: MakeView = () => sheetView('graph');
