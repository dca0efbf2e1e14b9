//! The built page's files, compressed ahead of time, from a folder or from inside the binary.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use axum::{
    body::Bytes,
    http::{HeaderMap, HeaderName, StatusCode, header},
    response::{AppendHeaders, IntoResponse, Response},
};
use sha1::{Digest, Sha1};

const INDEX: &str = "index.html";
const NOT_FOUND: &str = "404.html";
/// That page shows nothing of the request, and has its script and style inside it.
const NOT_FOUND_POLICY: &str = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// The game in one file. Its inline script would be blocked here, so it is a download.
const SINGLE_FILE: &str = "battaglia-navale.html";
/// The best first, each with the ending of its files.
const ENCODINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];

const EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

pub enum Page {
    Folder(PathBuf),
    Embedded,
}

impl Page {
    pub fn find(folder: Option<&Path>) -> Result<Option<Self>> {
        let Some(folder) = folder else {
            return Ok(cfg!(feature = "embed").then_some(Self::Embedded));
        };
        ensure!(
            folder.join(INDEX).is_file(),
            "{} has no {INDEX}: --page needs the built page",
            folder.display()
        );
        Ok(Some(Self::Folder(folder.to_owned())))
    }

    pub async fn respond(
        &self,
        path: &str,
        request: &HeaderMap,
        public_url: Option<&str>,
    ) -> Option<Response> {
        let name = file_name(path)?;
        let (body, encoding) = match public_url {
            Some(url) if name == INDEX => {
                (with_absolute_preview(&self.read(name).await?, url), None)
            }
            _ => self.read_smallest(name, request).await?,
        };

        let mut headers = vec![(header::VARY, "accept-encoding".to_owned())];
        if name.starts_with("assets/") {
            // These are named after their content.
            headers.push((
                header::CACHE_CONTROL,
                "public, max-age=31536000, immutable".to_owned(),
            ));
        } else {
            let tag = format!("\"{:x}\"", Sha1::digest(&body));
            let cached = items(request, header::IF_NONE_MATCH)
                .any(|known| known.trim_start_matches("W/") == tag);
            headers.extend([
                (header::CACHE_CONTROL, "no-cache".to_owned()),
                (header::ETAG, tag),
            ]);
            if cached {
                return Some((StatusCode::NOT_MODIFIED, AppendHeaders(headers)).into_response());
            }
        }
        headers.extend(encoding.map(|encoding| (header::CONTENT_ENCODING, encoding.to_owned())));
        if name == SINGLE_FILE {
            headers.push((header::CONTENT_DISPOSITION, "attachment".to_owned()));
        }
        Some(
            (
                [(header::CONTENT_TYPE, media_type(name))],
                AppendHeaders(headers),
                body,
            )
                .into_response(),
        )
    }

    /// A person who follows a damaged link gets the page that mends it, as on a static host.
    pub async fn not_found(&self, request: &HeaderMap) -> Response {
        let wants_a_page = items(request, header::ACCEPT).any(|kind| kind.starts_with("text/html"));
        if wants_a_page && let Some(page) = self.read(NOT_FOUND).await {
            let headers = [
                (header::CONTENT_TYPE, media_type(NOT_FOUND)),
                (header::CONTENT_SECURITY_POLICY, NOT_FOUND_POLICY),
            ];
            return (StatusCode::NOT_FOUND, headers, page).into_response();
        }
        (StatusCode::NOT_FOUND, "no such file").into_response()
    }

    async fn read_smallest(
        &self,
        name: &str,
        request: &HeaderMap,
    ) -> Option<(Bytes, Option<&'static str>)> {
        for (encoding, ending) in ENCODINGS {
            if accepts(request, encoding)
                && let Some(body) = self.read(&format!("{name}.{ending}")).await
            {
                return Some((body, Some(encoding)));
            }
        }
        Some((self.read(name).await?, None))
    }

    async fn read(&self, name: &str) -> Option<Bytes> {
        match self {
            Self::Folder(folder) => tokio::fs::read(folder.join(name))
                .await
                .ok()
                .map(Bytes::from),
            Self::Embedded => EMBEDDED
                .iter()
                .find(|file| file.0 == name)
                .map(|file| Bytes::from_static(file.1)),
        }
    }
}

/// Only plain names pass, so a path can neither leave the folder nor reach a hidden file.
fn file_name(path: &str) -> Option<&str> {
    let plain = |part: &str| {
        part.chars()
            .all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
            && !part.is_empty()
            && !part.starts_with('.')
    };
    match path.strip_prefix('/')? {
        "" => Some(INDEX),
        name => name.split('/').all(plain).then_some(name),
    }
}

/// Chat apps show a link's picture only if its address is absolute.
fn with_absolute_preview(index: &[u8], public_url: &str) -> Bytes {
    let absolute = format!("content=\"{public_url}preview.png\"");
    String::from_utf8_lossy(index)
        .replace("content=\"preview.png\"", &absolute)
        .into()
}

fn items(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = request
        .get_all(name)
        .into_iter()
        .filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    items(request, header::ACCEPT_ENCODING).any(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, ""));
        name.trim().eq_ignore_ascii_case(encoding)
            && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        "json" => "application/json",
        "webmanifest" => "application/manifest+json",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        _ => "application/octet-stream",
    }
}
