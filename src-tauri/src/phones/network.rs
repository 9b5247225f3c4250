//! This device's addresses, as a phone on the same Wi-Fi would want them.

use std::net::{IpAddr, Ipv4Addr, SocketAddrV4};

/// Every adapter, so that a change of network or of the address shown needs no new listener.
pub(crate) const EVERYWHERE: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::UNSPECIFIED, 7325);

/// How the names of the adapters of VPNs, containers and virtual machines begin.
const VIRTUAL: &str = "br- bridge docker ipsec lxc lxd nord openvpn podman ppp proton tailscale \
    tap tun utun vbox veth virbr virtualbox vmnet vmware wg wireguard zerotier zt";
/// No phone can come by way of mobile data.
const MOBILE_DATA: &str = "ccmni pdp_ip rmnet v4-rmnet wwan";

pub(crate) fn addresses() -> Vec<Ipv4Addr> {
    let adapters = if_addrs::get_if_addrs().unwrap_or_default();
    likeliest_first(adapters.iter().filter_map(|adapter| match adapter.ip() {
        IpAddr::V4(address) if adapter.is_oper_up() => Some((&*adapter.name, address)),
        _ => None,
    }))
}

fn likeliest_first<'a>(adapters: impl Iterator<Item = (&'a str, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    let is = |kind: &str, name: &str| kind.split(' ').any(|it| name.to_lowercase().starts_with(it));
    let mut usable = Vec::from_iter(
        adapters.filter(|(name, address)| !address.is_loopback() && !is(MOBILE_DATA, name)),
    );
    usable.sort_by_key(|&(name, address)| {
        let is_like_home = address.octets().starts_with(&[192, 168]);
        (address.is_link_local(), is(VIRTUAL, name), !address.is_private(), !is_like_home)
    });
    usable.into_iter().map(|(_, address)| address).collect()
}

#[test]
fn a_private_address_on_a_real_adapter_comes_first() {
    let adapters = [
        ("lo", [127, 0, 0, 1]),
        ("rmnet_data0", [10, 70, 1, 2]),
        ("Ethernet 2", [169, 254, 3, 4]),
        ("vEthernet (WSL)", [192, 168, 80, 1]),
        ("tailscale0", [100, 64, 0, 9]),
        ("eth0", [198, 51, 100, 7]),
        ("en0", [10, 0, 0, 5]),
        ("Wi-Fi", [192, 168, 1, 23]),
    ];
    let offered = likeliest_first(adapters.into_iter().map(|(name, it)| (name, it.into())));
    assert_eq!(offered, [7, 6, 5, 3, 4, 2].map(|index| Ipv4Addr::from(adapters[index].1)));
}
