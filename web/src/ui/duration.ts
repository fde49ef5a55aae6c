export { formatDuration } from '@drover/schemas/duration';
