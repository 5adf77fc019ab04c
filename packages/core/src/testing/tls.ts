import { execFileSync } from "node:child_process";

/** A new self-signed certificate for 127.0.0.1 and site.test. The one PEM text holds the key too. */
export function selfSigned() {
  const pem = execFileSync(
    "openssl",
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout - -subj /CN=site.test -addext subjectAltName=IP:127.0.0.1,DNS:site.test".split(
      " ",
    ),
    { encoding: "utf8", stdio: "pipe" },
  );
  return { key: pem, cert: pem.slice(pem.indexOf("-----BEGIN CERTIFICATE")) };
}
