//! Serving a built page: types, compression, caching and the security policy.

use crate::support::{BINARY, Folder, Server, command, get};

const INDEX: &str = r#"<meta property="og:image" content="preview.png">"#;
const FILES: [(&str, &str); 9] = [
    ("index.html", "text/html; charset=utf-8"),
    ("battaglia-navale.html", "text/html; charset=utf-8"),
    ("sw.js", "text/javascript; charset=utf-8"),
    ("manifest.webmanifest", "application/manifest+json"),
    ("preview.png", "image/png"),
    ("icon.svg", "image/svg+xml"),
    ("assets/page-1a2b.js", "text/javascript; charset=utf-8"),
    ("assets/page-1a2b.css", "text/css; charset=utf-8"),
    ("assets/page_bg-1a2b.wasm", "application/wasm"),
];

/// Each file holds its own name. The server never looks inside a compressed one.
fn serve(flags: &str) -> (Server, Folder) {
    let folder = Folder::new();
    for (name, _) in FILES {
        let endings = if name.ends_with(".png") {
            &[""][..]
        } else {
            &["", ".br", ".gz"]
        };
        for ending in endings {
            folder.write(&format!("page/{name}{ending}"), &format!("{name}{ending}"));
        }
    }
    (
        Server::run(command(BINARY, flags).args(["--page", &folder.path("page")])),
        folder,
    )
}

#[test]
fn each_file_has_its_type_and_its_caching() {
    let (server, _folder) = serve("");
    for (name, media_type) in FILES {
        let response = server.get(&format!("/{name}"), &[]);
        assert_eq!(
            (
                response.status,
                response.text(),
                response.header("content-type")
            ),
            (200, name, Some(media_type))
        );
        let caching = if name.starts_with("assets/") {
            "public, max-age=31536000, immutable"
        } else {
            "no-cache"
        };
        assert_eq!(response.header("cache-control"), Some(caching));
        assert_eq!(response.header("x-content-type-options"), Some("nosniff"));
        assert_eq!(
            response.header("content-disposition"),
            (name == "battaglia-navale.html").then_some("attachment")
        );
    }
    assert_eq!(server.get("/?utm_source=chat", &[]).text(), "index.html");
}

#[test]
fn the_smallest_encoding_that_the_client_takes_is_sent() {
    let (server, _folder) = serve("");
    for (accepted, encoding, body) in [
        ("gzip, deflate, br, zstd", Some("br"), "sw.js.br"),
        ("GZIP;q=0.5", Some("gzip"), "sw.js.gz"),
        ("br; q=0.0, gzip", Some("gzip"), "sw.js.gz"),
        ("identity", None, "sw.js"),
    ] {
        let response = server.get("/sw.js", &[&format!("accept-encoding: {accepted}")]);
        assert_eq!(
            (response.header("content-encoding"), response.text()),
            (encoding, body)
        );
        assert_eq!(
            response.header("content-type"),
            Some("text/javascript; charset=utf-8")
        );
        assert_eq!(response.header("vary"), Some("accept-encoding"));
    }
    let picture = server.get("/preview.png", &["accept-encoding: br, gzip"]);
    assert_eq!(
        (picture.header("content-encoding"), picture.text()),
        (None, "preview.png")
    );
}

#[test]
fn a_cached_file_is_sent_again_only_when_it_has_changed() {
    let (server, folder) = serve("");
    let tag = server.get("/", &[]).header("etag").unwrap().to_owned();
    let known = format!("if-none-match: \"other\", W/{tag}");
    let unchanged = server.get("/", &[&known]);
    assert_eq!(
        (unchanged.status, unchanged.header("etag")),
        (304, Some(&*tag))
    );
    assert_eq!(
        server.get("/", &[&known, "accept-encoding: br"]).status,
        200
    );
    folder.write("page/index.html", "a new build");
    assert_eq!(server.get("/", &[&known]).text(), "a new build");
}

#[test]
fn nothing_but_the_page_is_served() {
    let (server, folder) = serve("");
    let secret = folder.write("secret", "secret");
    folder.write("page/.env", "secret");
    let absolute = format!("/{secret}");
    for path in [
        "/../secret",
        "/assets/../../secret",
        "/%2e%2e/secret",
        &absolute,
        "/.env",
        "/assets",
        "/assets/x.js",
    ] {
        let response = server.get(path, &[]);
        assert_eq!(
            (response.status, response.header("cache-control")),
            (404, Some("no-store")),
            "{path}"
        );
    }
}

#[test]
fn a_browser_that_asks_for_no_file_gets_the_page_that_mends_links() {
    let (server, folder) = serve("");
    let browser = ["accept: text/html,*/*;q=0.8"];
    assert_eq!(server.get("/%23daily", &browser).text(), "no such file");
    folder.write("page/404.html", "mending");
    for path in ["/%23daily", "/)", "/index.html."] {
        let response = server.get(path, &browser);
        assert_eq!(
            (response.status, response.text()),
            (404, "mending"),
            "{path}"
        );
    }
    assert_eq!(
        server.get("/assets/gone.wasm", &["accept: */*"]).text(),
        "no such file"
    );
}

#[test]
fn the_policy_allows_only_the_pages_own_origin() {
    let (server, _folder) = serve("");
    let policy = |host| {
        get(server.connect(), host, "/", &[])
            .header("content-security-policy")
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        policy("play.example.org:8443"),
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; \
         connect-src 'self' ws://play.example.org:8443 wss://play.example.org:8443; worker-src 'self'; \
         manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    for host in ["a; script-src *", "*", "[::1]:8080"] {
        assert!(
            policy(host).contains("; connect-src 'self'; worker-src"),
            "{host}"
        );
    }
}

#[test]
fn a_public_url_makes_the_preview_absolute() {
    let (server, folder) = serve("--public-url https://example.org/game");
    folder.write("page/index.html", INDEX);
    let response = server.get("/", &["accept-encoding: br"]);
    assert_eq!(response.header("content-encoding"), None);
    assert_eq!(
        response.text(),
        r#"<meta property="og:image" content="https://example.org/game/preview.png">"#
    );
}

#[test]
#[cfg(not(feature = "embed"))]
fn with_no_page_the_server_only_signals() {
    let server = Server::start("");
    assert!(server.process.stderr().contains("only signals"));
    let response = server.get("/", &[]);
    assert_eq!(
        (response.status, response.text()),
        (404, "this server only signals, and has no page")
    );
}
