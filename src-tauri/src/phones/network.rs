//! This device's adapters: which a phone could come by, and from where.

use std::net::{Ipv4Addr, SocketAddrV4};

use if_addrs::IfAddr;

/// Every adapter, so that a change of network or of the address shown needs no new listener.
pub(crate) const EVERYWHERE: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::UNSPECIFIED, 7325);

/// How the names of the adapters of VPNs and mobile data begin.
const FAR: &str = "ccmni cloudflare ham ipsec nord pdp_ip ppp proton rmnet tailscale tap tun utun \
    v4-rmnet wg wintun wireguard wwan zerotier zt";
/// The same for containers and virtual machines. A hotspot or a bridged adapter may be among them.
const VIRTUAL: &str = "br- bridge docker lxc lxd podman vbox veth virbr virtualbox vmnet vmware";

#[derive(Clone)]
pub(crate) struct Adapter {
    pub(super) name: String,
    pub(super) address: Ipv4Addr,
    pub(super) netmask: Ipv4Addr,
    pub(super) is_point_to_point: bool,
}

impl Adapter {
    fn is(&self, kind: &str) -> bool {
        kind.split_whitespace().any(|it| self.name.to_lowercase().starts_with(it))
    }

    fn is_local(&self) -> bool {
        let is_tunnel =
            self.is_point_to_point || self.is(FAR) || self.name.to_lowercase().contains("vpn");
        !is_tunnel && is_private(self.address)
    }
}

pub(crate) fn adapters() -> Vec<Adapter> {
    let up = if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(|it| it.is_oper_up());
    let adapter = |it: if_addrs::Interface| {
        let IfAddr::V4(v4) = it.addr else { return None };
        Some(Adapter {
            name: it.name,
            address: v4.ip,
            netmask: v4.netmask,
            is_point_to_point: it.is_p2p,
        })
    };
    up.filter_map(adapter).collect()
}

pub(crate) fn likeliest_first(mut adapters: Vec<Adapter>) -> Vec<Ipv4Addr> {
    adapters.retain(Adapter::is_local);
    adapters.sort_by_key(|it| {
        (it.address.is_link_local(), it.is(VIRTUAL), !it.address.octets().starts_with(&[192, 168]))
    });
    adapters.into_iter().map(|adapter| adapter.address).collect()
}

/// Whether `peer` is this device, or on the subnet of the local adapter whose address it has called.
pub(super) fn are_neighbours(peer: Ipv4Addr, own: Ipv4Addr, adapters: &[Adapter]) -> bool {
    let mut called = adapters.iter().filter(|it| it.address == own && it.is_local());
    peer.is_loopback()
        || (is_private(peer) && called.any(|it| peer & it.netmask == own & it.netmask))
}

fn is_private(address: Ipv4Addr) -> bool {
    address.is_private() || address.is_link_local()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn device() -> Vec<Adapter> {
        let adapter = |(name, address, bits): (&str, &str, u32)| Adapter {
            name: name.into(),
            address: address.parse().unwrap(),
            netmask: (u32::MAX << (32 - bits)).into(),
            is_point_to_point: name == "office",
        };
        let adapters = [
            ("lo", "127.0.0.1", 8),
            ("rmnet_data0", "10.70.1.2", 24),
            ("Ethernet 2", "169.254.3.4", 16),
            ("vEthernet (WSL)", "192.168.80.1", 20),
            ("tailscale0", "100.64.0.9", 10),
            ("Radmin VPN", "10.8.0.2", 24),
            ("office", "10.9.0.2", 24),
            ("eth0", "198.51.100.7", 24),
            ("en0", "10.0.0.5", 24),
            ("Wi-Fi", "192.168.1.23", 24),
        ];
        adapters.map(adapter).into()
    }

    #[test]
    fn a_real_adapter_comes_first_and_no_vpn_or_public_address_is_offered() {
        let offered = likeliest_first(device()).into_iter().map(|it| it.to_string());
        assert_eq!(
            Vec::from_iter(offered),
            ["192.168.1.23", "10.0.0.5", "192.168.80.1", "169.254.3.4"]
        );
    }

    #[test]
    fn only_a_peer_on_a_local_adapters_own_subnet_is_a_neighbour() {
        for (peer, own, is_one) in [
            ("192.168.1.77", "192.168.1.23", true),
            ("10.0.0.200", "10.0.0.5", true),
            ("127.0.0.1", "127.0.0.1", true),
            ("192.168.2.77", "192.168.1.23", false),
            ("203.0.113.9", "192.168.1.23", false),
            ("10.8.0.1", "192.168.1.23", false),
            ("192.168.1.77", "10.8.0.2", false),
            ("10.8.0.1", "10.8.0.2", false),
            ("10.9.0.1", "10.9.0.2", false),
            ("10.70.1.3", "10.70.1.2", false),
            ("100.64.0.10", "100.64.0.9", false),
            ("198.51.100.8", "198.51.100.7", false),
        ] {
            let [peer, own] = [peer, own].map(|it| it.parse().unwrap());
            assert_eq!(are_neighbours(peer, own, &device()), is_one, "{peer} at {own}");
        }
    }
}
