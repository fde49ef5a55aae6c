export { SetupPage as default } from '../../account/setup-page';
