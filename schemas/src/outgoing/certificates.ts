import type { SecureContext } from 'node:tls';
import { DroverError } from '../errors';

/** Whose certificates a connection accepts. */
export interface Trust {
  /** In place of Node's own. */
  secureContext?: SecureContext;
  /** A sentence on how to add an authority. */
  advice: string;
}

export const NODE_TRUST: Trust = {
  advice: "If that is a private authority, name its certificate's file in NODE_EXTRA_CA_CERTS.",
};

const UNKNOWN_ISSUER = /SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)|CERT_(UNTRUSTED|SIGNATURE_FAILURE)/;

/** What to do about an error, if it is a refusal of the certificate that `holder` showed. */
export function certificateFailure(cause: unknown, holder: string, trust: Trust): DroverError | undefined {
  const code = String((cause as NodeJS.ErrnoException | undefined)?.code);
  const refused = (problem: string) =>
    new DroverError('CERTIFICATE_REFUSED', `The certificate of ${holder} ${problem}`, { cause });
  if (UNKNOWN_ISSUER.test(code)) {
    return refused(
      `is from an unknown authority. ${trust.advice} Otherwise, have the server send its whole chain.`,
    );
  }
  if (code === 'CERT_HAS_EXPIRED' || code === 'CERT_NOT_YET_VALID')
    return refused("has expired or is not valid yet. Renew it, or correct this machine's clock.");
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID')
    return refused('is for another name. Use the name that is in it, or have it issued for this one.');
  return undefined;
}
