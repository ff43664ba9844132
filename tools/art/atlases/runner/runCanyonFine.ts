import { fineScenery } from '../../models/runner/fineScenery';
import runCanyon from './runCanyon';

export default fineScenery(runCanyon);
