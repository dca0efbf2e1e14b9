//! The binary as an operator gets it: alone, away from the checkout, with the whole game inside.

mod support;

use std::{fs, path::Path, process::Command};

use support::{Folder, Server, command, room};

const NAME: &str = "battaglia-navale-signaling";

fn run(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?} failed");
}

/// `ARCHIVE` may name what `cargo xtask dist` made, to check it too.
#[test]
fn one_binary_serves_the_whole_game() {
    if let Ok(archive) = std::env::var("ARCHIVE") {
        assert_serves_the_game(&unpack(&archive, &Folder::new()));
    }
    let root = Folder::new();
    assert_serves_the_game(&install(&root));
}

/// Installs what is committed, and leaves neither the clone nor the build behind.
fn install(root: &Folder) -> String {
    let scratch = Folder::new();
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    run(Command::new("git")
        .args(["clone", "--quiet"])
        .arg(checkout)
        .arg(scratch.path("clone")));
    // A copy of an earlier build spares compiling the dependencies again. To cargo the clone's own
    // crates are other ones than the checkout's, so it still builds them and the page.
    if let Ok(earlier) = std::env::var("RELEASE_BUILD") {
        fs::create_dir(scratch.path("target")).unwrap();
        run(Command::new("cp").args(["-a", &earlier, &scratch.path("target/release")]));
    }
    run(Command::new(env!("CARGO"))
        .args([
            "install",
            "--locked",
            "--git",
            &format!("file://{}", scratch.path("clone")),
            NAME,
        ])
        .args([
            "--root",
            &root.path(""),
            "--target-dir",
            &scratch.path("target"),
        ])
        .current_dir(root.root()));
    assert_eq!(fs::read_dir(root.path("bin")).unwrap().count(), 1);
    root.path(&format!("bin/{NAME}"))
}

fn unpack(archive: &str, folder: &Folder) -> String {
    run(Command::new("tar")
        .args(["-xzf", archive, "-C"])
        .arg(folder.root()));
    let found = Command::new("find")
        .arg(folder.root())
        .args(["-type", "f", "-name", NAME])
        .output()
        .unwrap();
    str::from_utf8(&found.stdout)
        .unwrap()
        .lines()
        .next()
        .expect("no binary in the archive")
        .to_owned()
}

fn assert_serves_the_game(binary: &str) {
    let elsewhere = Folder::new();
    let server = Server::run(command(binary, "").current_dir(elsewhere.root()));
    let index = server.get("/", &[]);
    assert_eq!(
        index.header("content-type"),
        Some("text/html; charset=utf-8")
    );

    let assets: Vec<_> = index
        .text()
        .split(['"', '\''])
        .filter_map(|quoted| quoted.split_once("assets/"))
        .collect();
    let assets: Vec<_> = assets
        .iter()
        .map(|(_, name)| format!("/assets/{name}"))
        .collect();
    for ending in [".js", ".css", ".wasm"] {
        let path = assets
            .iter()
            .find(|path| path.ends_with(ending))
            .unwrap_or_else(|| panic!("no {ending} file"));
        let (plain, packed) = (
            server.get(path, &[]),
            server.get(path, &["accept-encoding: br"]),
        );
        assert_eq!(
            (plain.status, packed.header("content-encoding")),
            (200, Some("br")),
            "{path}"
        );
        assert!(packed.body.len() < plain.body.len());
        assert_eq!(plain.body.starts_with(b"\0asm"), ending == ".wasm");
    }
    for path in ["/sw.js", "/manifest.webmanifest", "/battaglia-navale.html"] {
        assert_eq!(server.get(path, &[]).status, 200, "{path}");
    }
    server.join(&room(1)).meets(&mut server.join(&room(1)));
}
