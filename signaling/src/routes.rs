//! What the server answers, and where.

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    extract::{Path, State, WebSocketUpgrade},
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::get,
};
use serde_json::json;

use crate::{
    Server, addresses::is_host, connection::Connection, gate::client_address, peer, rooms::RoomName,
};

/// Every waiting peer holds one. It grows for a longer message.
const READ_BUFFER: usize = 1024;

pub fn routes(server: Arc<Server>) -> Router {
    Router::new()
        .route("/signal/{room}", get(signal))
        .route("/ice", get(ice))
        .route("/health", get(health))
        .route("/config.json", get(config))
        .fallback(get(page))
        .layer(map_response(with_defaults))
        .with_state(server)
}

async fn with_defaults(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers
        .entry(header::CACHE_CONTROL)
        .or_insert(HeaderValue::from_static("no-store"));
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    headers.insert(
        header::REFERRER_POLICY,
        HeaderValue::from_static("no-referrer"),
    );
    response
}

async fn signal(
    State(server): State<Arc<Server>>,
    Path(room): Path<String>,
    Extension(connection): Extension<Connection>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Some(room) = RoomName::parse(&room) else {
        return (
            StatusCode::BAD_REQUEST,
            "a room's name is 32 lower-case hex digits",
        )
            .into_response();
    };
    let address = client_address(connection.remote, &headers, &server.options.trusted_proxy);
    let size = server.options.max_message_size;
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .max_frame_size(size)
        .max_message_size(size);
    // Unread pongs would pile up here. It must fit a signal, whose numbers may be written out four times as long.
    let upgrade = upgrade
        .write_buffer_size(0)
        .max_write_buffer_size(4 * size + 1024);
    upgrade.on_upgrade(async move |socket| {
        peer::serve(socket, &server, room, address).await;
        drop(connection);
    })
}

/// Open to every origin, because the page may be on a static host.
async fn ice(State(server): State<Arc<Server>>) -> impl IntoResponse {
    (
        [(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")],
        Json(server.ice.settings()),
    )
}

async fn health(State(server): State<Arc<Server>>) -> impl IntoResponse {
    let (rooms, peers) = server.rooms.census();
    Json(json!({ "rooms": rooms, "peers": peers }))
}

async fn config(State(server): State<Arc<Server>>, headers: HeaderMap) -> impl IntoResponse {
    Json(
        json!({ "signaling": null, "link": host(&headers).and_then(|host| server.addresses.link_for(host)) }),
    )
}

async fn page(State(server): State<Arc<Server>>, uri: Uri, headers: HeaderMap) -> Response {
    let Some(page) = &server.page else {
        return (
            StatusCode::NOT_FOUND,
            "this server only signals, and has no page",
        )
            .into_response();
    };
    match page
        .respond(uri.path(), &headers, server.options.public_url.as_deref())
        .await
    {
        Some(file) => (
            [(header::CONTENT_SECURITY_POLICY, policy(host(&headers)))],
            file,
        )
            .into_response(),
        None => page.not_found(&headers).await,
    }
}

fn host(headers: &HeaderMap) -> Option<&str> {
    headers
        .get(header::HOST)?
        .to_str()
        .ok()
        .filter(|host| is_host(host))
}

fn policy(host: Option<&str>) -> String {
    // Older Safari does not take 'self' to cover WebSockets. A policy has no way to name an IPv6 address.
    let sockets = host
        .filter(|host| !host.starts_with('['))
        .map(|host| format!(" ws://{host} wss://{host}"));
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; \
         connect-src 'self'{}; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
         frame-ancestors 'none'",
        sockets.unwrap_or_default()
    )
}
