//! What the listener tells the routes about a client.

use std::{net::IpAddr, sync::Arc};

use crate::gate::Pass;

/// Goes with each request. The connection is counted for as long as a copy lives.
#[derive(Clone)]
pub struct Connection {
    pub remote: IpAddr,
    _pass: Arc<Pass>,
}

impl Connection {
    pub fn new(remote: IpAddr, pass: Pass) -> Self {
        Self {
            remote,
            _pass: Arc::new(pass),
        }
    }
}
