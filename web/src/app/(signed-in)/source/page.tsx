export { SourcePage as default } from '../../../sources/source-page';
