/** The width that the conversation and the message box share. */
export const CHAT_COLUMN = 'mx-auto w-full max-w-3xl px-4 md:px-7';
