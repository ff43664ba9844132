import { fineScenery } from '../../models/runner/fineScenery';
import runFrost from './runFrost';

export default fineScenery(runFrost);
