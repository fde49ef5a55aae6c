export { SourcesPage as default } from '../../../sources/sources-page';
