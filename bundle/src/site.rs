//! Puts the module, the scripts and the styles together as the files of the site.

use crate::wasm::Module;
use anyhow::{Context, Result};
use data_encoding::{BASE64, HEXLOWER};
use sha2::{Digest, Sha256};
use std::{fs, path::Path};

pub const SINGLE_FILE: &str = "battaglia-navale.html";
const STYLES: [&str; 7] = [
    "tokens", "page", "controls", "board", "table", "sheets", "review",
];
const SCRIPTS: [&str; 7] = [
    "address", "device", "edits", "peer", "taps", "updates", "boot",
];
/// What an installed page needs. The picture for link previews is not among them.
const INSTALLED: [&str; 5] = [
    "manifest.webmanifest",
    "icon.svg",
    "icon-180.png",
    "icon-192.png",
    "icon-512.png",
];

type File = (String, Vec<u8>);

fn fingerprint(bytes: &[u8]) -> String {
    HEXLOWER.encode(&Sha256::digest(bytes)[..8])
}

/// A name that changes with the content, so that files of two releases can never be mixed.
fn asset(extension: &str, bytes: Vec<u8>) -> File {
    (
        format!("assets/app-{}.{extension}", fingerprint(&bytes)),
        bytes,
    )
}

pub fn assemble(root: &Path, module: &Module) -> Result<Vec<File>> {
    let read =
        |name: &str| fs::read(root.join(name)).with_context(|| format!("cannot read {name}"));
    let text = |name: &str| anyhow::Ok(String::from_utf8(read(name)?)?);
    let style = STYLES
        .iter()
        .map(|name| text(&format!("web/styles/{name}.css")))
        .collect::<Result<String>>()?;
    let scripts = SCRIPTS
        .iter()
        .map(|name| text(&format!("web/{name}.js")))
        .collect::<Result<String>>()?;
    let script = format!("{}\n{scripts}", module.glue);
    let page = |head: &str, foot: &str| {
        anyhow::Ok(
            text("index.html")?
                .replace("<!-- head -->", head)
                .replace("<!-- foot -->", foot),
        )
    };

    let single = page(
        &format!(
            "<link rel=\"icon\" href=\"data:image/svg+xml;base64,{}\">\n<style>{style}</style>",
            BASE64.encode(&read("web/static/icon.svg")?)
        ),
        &format!(
            "<script data-wasm=\"data:application/wasm;base64,{}\">{script}</script>",
            BASE64.encode(&module.wasm)
        ),
    )?;

    let (css, js, wasm) = (
        asset("css", style.into()),
        asset("js", script.into()),
        asset("wasm", module.wasm.clone()),
    );
    let head = text("web/head.html")?
        .replace("{css}", &css.0)
        .replace("{js}", &js.0)
        .replace("{wasm}", &wasm.0);
    let head = head.replace("{bytes}", &module.wasm.len().to_string());
    let index = page(head.trim_end(), "")?;

    let mut files = vec![css, js, wasm];
    for name in INSTALLED {
        files.push((name.to_owned(), read(&format!("web/static/{name}"))?));
    }
    let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
    let contents: Vec<u8> = files
        .iter()
        .flat_map(|(_, bytes)| bytes)
        .chain(index.as_bytes())
        .copied()
        .collect();
    let (release, mending) = (fingerprint(&contents), text("web/address.js")?);
    let worker = format!(
        "const RELEASE = {release:?};\nconst FILES = {names:?};\n{mending}{}",
        text("web/sw.js")?
    );
    let not_found = text("web/404.html")?.replace("/* mendAddress */", &mending);
    files.extend([
        ("preview.png".to_owned(), read("web/static/preview.png")?),
        ("config.json".to_owned(), read("web/static/config.json")?),
        ("index.html".to_owned(), index.into()),
        ("404.html".to_owned(), not_found.into()),
        ("sw.js".to_owned(), worker.into()),
        (SINGLE_FILE.to_owned(), single.into()),
    ]);
    Ok(files)
}
