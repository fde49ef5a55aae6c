export { MachinePage as default } from '../../../machines/machine-page';
