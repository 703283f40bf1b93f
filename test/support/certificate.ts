import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';

/** A DER value: its tag, its length and its content. */
function der(tag: number, ...parts: Buffer[]) {
  const content = Buffer.concat(parts);
  const size = content.length;
  const length = size < 128 ? [size] : size < 256 ? [0x81, size] : [0x82, size >> 8, size & 255];
  return Buffer.concat([Buffer.from([tag, ...length]), content]);
}

const [INTEGER, BITS, ID, TEXT, TIME, SEQUENCE, SET] = [0x02, 0x03, 0x06, 0x0c, 0x18, 0x30, 0x31];
const ECDSA_SHA256 = der(SEQUENCE, der(ID, Buffer.from('2a8648ce3d040302', 'hex')));
const COMMON_NAME = der(ID, Buffer.from('550403', 'hex'));

/** A new key and a self-signed certificate for localhost, without the `openssl` that a machine may lack. */
export function selfSigned() {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const name = der(SEQUENCE, der(SET, der(SEQUENCE, COMMON_NAME, der(TEXT, Buffer.from('localhost')))));
  const dates = ['20000101000000Z', '99991231235959Z'].map((date) => der(TIME, Buffer.from(date)));
  const key = publicKey.export({ type: 'spki', format: 'der' });
  const serial = der(INTEGER, Buffer.of(1));
  const claims = der(SEQUENCE, serial, ECDSA_SHA256, name, der(SEQUENCE, ...dates), name, key);
  const signature = der(BITS, Buffer.of(0), sign('sha256', claims, privateKey));
  return {
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }),
    cert: new X509Certificate(der(SEQUENCE, claims, ECDSA_SHA256, signature)).toString(),
  };
}
