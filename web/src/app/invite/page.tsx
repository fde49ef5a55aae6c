export { InvitationPage as default } from '../../account/invitation-page';
