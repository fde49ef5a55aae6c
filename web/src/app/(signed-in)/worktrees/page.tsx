export { WorktreesPage as default } from '../../../worktrees/worktrees-page';
