export { RecordingPage as default } from '../../../recordings/recording-page';
