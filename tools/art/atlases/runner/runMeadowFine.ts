import { fineScenery } from '../../models/runner/fineScenery';
import runMeadow from './runMeadow';

export default fineScenery(runMeadow);
