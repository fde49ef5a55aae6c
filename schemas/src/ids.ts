const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

/** Ids name folders, so they are lower-case, and are typed as arguments, so none starts with a dash. */
export const ID_PATTERN = /^[a-z0-9][a-z0-9_-]{0,63}$/;

/** Made by the client for each launch, message and answer, so that a retry is harmless. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => ALPHABET[byte % 32]).join('');
}
