export { ProvidersPage as default } from '../../../provider-grid/providers-page';
