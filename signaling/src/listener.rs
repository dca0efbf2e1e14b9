//! Accepts TCP connections, and bounds their number and how long they may stay without becoming a peer.

use std::{
    io::{self, ErrorKind, Write},
    net::SocketAddr,
    pin::pin,
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result, anyhow, ensure};
use axum::Router;
use hyper::{
    Request,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    time::{sleep, timeout},
};

use crate::{
    Server,
    connection::Connection,
    farewell::Farewell,
    gate::{Gate, is_proxy},
    log,
    routes::routes,
};

/// For a request's headers, and for the pause between two requests.
const MAX_WAIT: Duration = Duration::from_secs(10);
const MAX_HEADER_BYTES: usize = 32 * 1024;
/// Left alone, the kernel would hold megabytes for a client that never reads.
const SOCKET_BUFFER: u32 = 64 * 1024;
/// Open files that are not connections.
const OTHER_FILES: usize = 64;

/// Beside the peers there must be connections to load the page on, and to say on that the server is full.
fn connections_for(peers: usize) -> usize {
    peers + peers / 4 + 32
}

/// Raises the limit on open files, and returns how many of these peers fit in it.
pub fn make_room_for(peers: usize) -> Result<usize> {
    let needed = connections_for(peers) + OTHER_FILES;
    let files = rlimit::increase_nofile_limit(needed as u64)
        .context("cannot raise the limit on open files")? as usize;
    if files >= needed {
        return Ok(peers);
    }
    let fit = files.saturating_sub(connections_for(0) + OTHER_FILES) * 4 / 5;
    ensure!(
        fit > 0,
        "a limit of {files} open files leaves none for peers; raise it to {needed}"
    );
    log::line(format_args!(
        "{files} open files are enough for {fit} peers only; {peers} need a limit of {needed}"
    ));
    Ok(fit)
}

pub fn bind(address: SocketAddr) -> Result<TcpListener> {
    let listen = || {
        let socket = if address.is_ipv4() {
            TcpSocket::new_v4()
        } else {
            TcpSocket::new_v6()
        }?;
        // On Windows the same option would let two servers share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.set_send_buffer_size(SOCKET_BUFFER)?;
        socket.set_recv_buffer_size(SOCKET_BUFFER)?;
        socket.bind(address)?;
        socket.listen(4096)
    };
    listen().map_err(|error: io::Error| match error.kind() {
        ErrorKind::AddrInUse => {
            anyhow!("{address} is in use: stop what listens there, or pick a port with --listen")
        }
        _ => anyhow!("cannot listen on {address}: {error}"),
    })
}

pub async fn accept(listener: TcpListener, server: &Arc<Server>) {
    let options = &server.options;
    let gate = Gate::new(
        connections_for(options.max_peers),
        connections_for(options.max_peers_per_address),
    );
    let routes = routes(server.clone());
    loop {
        let (stream, remote) = match listener.accept().await {
            Ok((stream, remote)) => (stream, remote.ip()),
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => continue,
            Err(error) => {
                log::line(format_args!("cannot accept a connection: {error}"));
                sleep(Duration::from_secs(1)).await;
                continue;
            }
        };
        match gate.enter(Some(remote).filter(|&remote| !is_proxy(remote, &options.trusted_proxy))) {
            Ok(pass) => {
                let connection = Connection::new(remote, pass);
                tokio::spawn(serve(stream, connection, routes.clone(), server.clone()));
            }
            Err(why) => {
                server.refusals.count(why);
                let _ = turn_away(stream, why);
            }
        }
    }
}

/// Answers without waiting for the request, which would be one more open connection.
fn turn_away(stream: TcpStream, why: Farewell) -> io::Result<()> {
    let reason = why.frame().reason;
    let response = format!(
        "HTTP/1.1 503 Service Unavailable\r\ncontent-length: {}\r\n\r\n{reason}",
        reason.len()
    );
    stream.into_std()?.write_all(response.as_bytes())
}

async fn serve(stream: TcpStream, connection: Connection, routes: Router, server: Arc<Server>) {
    let mut stop = server.stop.subscribe();
    let silence = server.options.max_silence;
    let _ = stream.set_nodelay(true);
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(|mut request: Request<_>| {
        request.extensions_mut().insert(connection.clone());
        routes.call(request)
    });
    let mut http = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(MAX_WAIT.min(silence))
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    tokio::select! {
        _ = &mut http => return,
        _ = timeout(silence, stop.wait_for(|&stop| stop)) => http.as_mut().graceful_shutdown(),
    }
    // The last answer may be on its way to someone who never reads it.
    let _ = timeout(silence, http).await;
}
