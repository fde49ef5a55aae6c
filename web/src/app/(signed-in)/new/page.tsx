export { NewSessionPage as default } from '../../../launch/new-session-page';
