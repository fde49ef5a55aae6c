export { ConnectPage as default } from '../../../machines/connect-page';
