import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR("2000::/3");
const NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");

/** Whether an IP address belongs to the public internet. Anything that does not parse is not public. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  if (parsed instanceof ipaddr.IPv4) return parsed.range() === "unicast";
  // IPv6-only networks reach IPv4 through this prefix, so the embedded address decides.
  if (parsed.match(NAT64)) return ipaddr.fromByteArray(parsed.toByteArray().slice(12)).range() === "unicast";
  return parsed.range() === "unicast" && parsed.match(GLOBAL_UNICAST);
}

/** Whether a host is an IP address within a range such as `10.0.0.0/8`, or equal to an address such as `::1`. */
export function isInRange(host: string, range: string): boolean {
  if (!isIP(host)) return false;
  const address = ipaddr.process(host);
  if (isIP(range)) return address.toString() === ipaddr.process(range).toString();
  if (!ipaddr.isValidCIDR(range)) return false;
  const cidr = ipaddr.parseCIDR(range);
  return address.kind() === cidr[0].kind() && address.match(cidr);
}

/** One spelling for each host: no brackets, no final dot, and mapped IPv6 addresses as IPv4. */
export function canonicalHost(hostname: string): string {
  const bare = hostname.replace(/^\[|\]$|(?<!\.)\.+$/g, "").toLowerCase();
  return bare.includes(":") && ipaddr.isValid(bare) ? ipaddr.process(bare).toString() : bare;
}
