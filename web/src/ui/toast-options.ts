import type { ExternalToast } from 'sonner';

const BUTTON = 'ml-auto shrink-0 cursor-pointer rounded-md p-1 font-medium text-accent';

export const WITH_BUTTONS: ExternalToast = { classNames: { cancelButton: BUTTON, actionButton: BUTTON } };

/** For news that may come while nobody is looking. */
export const UNTIL_DISMISSED: ExternalToast = {
  ...WITH_BUTTONS,
  duration: Number.POSITIVE_INFINITY,
  cancel: { label: 'Dismiss', onClick() {} },
};
