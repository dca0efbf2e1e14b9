//! Counts connections, in all and by address.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::Arc,
};

use axum::http::HeaderMap;
use ipnet::IpNet;
use parking_lot::Mutex;

use crate::farewell::Farewell;

pub struct Gate {
    max: usize,
    max_per_address: usize,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    all: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// Counts until it is dropped.
pub struct Pass {
    gate: Arc<Gate>,
    address: Option<IpAddr>,
}

impl Gate {
    pub fn new(max: usize, max_per_address: usize) -> Arc<Self> {
        Arc::new(Self {
            max,
            max_per_address,
            counts: Mutex::default(),
        })
    }

    /// With no address, only the total applies.
    pub fn enter(self: &Arc<Self>, address: Option<IpAddr>) -> Result<Pass, Farewell> {
        let address = address.map(subscriber);
        let mut counts = self.counts.lock();
        if counts.all >= self.max {
            return Err(Farewell::ServerFull);
        }
        if let Some(address) = address {
            let count = counts.by_address.entry(address).or_default();
            if *count >= self.max_per_address {
                return Err(Farewell::AddressFull);
            }
            *count += 1;
        }
        counts.all += 1;
        Ok(Pass {
            gate: self.clone(),
            address,
        })
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut counts = self.gate.counts.lock();
        counts.all -= 1;
        if let Some(address) = self.address
            && let Some(count @ 2..) = counts.by_address.remove(&address)
        {
            counts.by_address.insert(address, count - 1);
        }
    }
}

/// A household has one IPv4 address, but a whole /64 of IPv6.
fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

pub fn is_proxy(address: IpAddr, proxies: &[IpNet]) -> bool {
    proxies
        .iter()
        .any(|proxy| proxy.contains(&address.to_canonical()))
}

/// Each proxy appends the address that it saw, so the list is believed from the right, as far as the first stranger.
pub fn client_address(remote: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").into_iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let mut client = remote;
    while is_proxy(client, proxies)
        && let Some(hop) = hops.next().and_then(parse_hop)
    {
        client = hop;
    }
    client
}

/// Some proxies add the port.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse()
        .or_else(|_| {
            hop.parse()
                .map(|address: std::net::SocketAddr| address.ip())
        })
        .ok()
}
