// Ranks the PC's addresses by how likely it is that a phone can reach them.

export type Adapter = { adapter: string; address: string };

/** Adapters of containers, virtual machines, VPNs and proxies. A Hyper-V switch of another name may be the LAN. */
const VIRTUAL = new RegExp(
  "wsl|default switch|docker|^br-|^veth(?!ernet)|virbr|vmnet|vmware|virtualbox|vbox|^lx[cd]|^cni|podman|" +
    "loopback|npcap|tailscale|zerotier|^zt|hamachi|radmin|nordlynx|vpn|wireguard|^wg|^u?tun|^tap|wintun|^ppp|" +
    "clash|mihomo|^meta$|sing-?box|warp|bluetooth|蓝牙|藍牙",
  "i",
);
const PHYSICAL = /^(wi-?fi|wlan|wl|eth|en)|以太网|乙太網路|无线|無線/i;

/** Loopback addresses are left out. */
export function rankAddresses(adapters: Adapter[]): Adapter[] {
  return adapters.filter(({ address }) => !isLoopback(address)).sort((a, b) => likelihood(b) - likelihood(a));
}

function likelihood({ adapter, address }: Adapter): number {
  const [a, b, c] = address.split(".").map(Number);
  const unroutable = (a === 169 && b === 254) || (a === 198 && (b === 18 || b === 19));
  const homeRange = a === 192 && b === 168;
  const privateRange = homeRange || a === 10 || (a === 172 && b >= 16 && b <= 31);
  // VirtualBox's host-only network goes by a plain "Ethernet 2" on Windows.
  const virtual = VIRTUAL.test(adapter) || (homeRange && c === 56);
  return (unroutable ? -32 : 0) + (virtual ? -16 : 0) + (privateRange ? 8 : 0) +
    (PHYSICAL.test(adapter) ? 4 : 0) +
    (address.endsWith(".1") ? 0 : 2) + (homeRange ? 1 : 0);
}

export function isLoopback(address: string): boolean {
  return /^(localhost|(::ffff:)?127\.\d+\.\d+\.\d+|::1|\[::1\])$/.test(address);
}

export function isWildcard(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

/** Read afresh each time, since the PC may join another network while the game runs. */
export function readAdapters(): Adapter[] {
  try {
    return Deno.networkInterfaces().filter(({ family }) => family === "IPv4")
      .map(({ name, address }) => ({ adapter: name, address }));
  } catch {
    return [];
  }
}

/** The addresses at which a server that listens on `host` can be reached from other devices, best first. */
export function reachableAddresses(host: string, adapters: Adapter[]): Adapter[] {
  if (isWildcard(host)) return rankAddresses(adapters);
  return rankAddresses([
    adapters.find(({ address }) => address === host) ?? { adapter: "--host", address: host },
  ]);
}
