//! Puts the modules, the scripts and the styles together as the files of the site.

use crate::downloads::Downloads;
use crate::file::{File, fingerprint};
use crate::sources::Sources;
use anyhow::Result;
use serde_json::{Value, json};

pub const SINGLE_FILE: &str = "battaglia-navale.html";
const ICONS: [&str; 4] = ["icon.svg", "icon-180.png", "icon-192.png", "icon-512.png"];

/// The game's code, which the site links to and the single file holds.
struct Code {
    style: String,
    script: String,
    downloads: Downloads,
}

pub fn assemble(sources: &Sources, glue: &str, downloads: Downloads) -> Result<Vec<File>> {
    let code = Code {
        style: sources.style()?,
        script: sources.page_script(glue)?,
        downloads,
    };
    let single_file = single_file(sources, &code)?;

    let style = File::asset("app", "css", code.style);
    let script = File::asset("app", "js", code.script);
    let head = sources
        .html("web/head.html")?
        .replace("{css}", &style.name)
        .replace("{js}", &script.name)
        .replace("{wasm}", &code.downloads.main.name)
        .replace("{downloads}", &code.downloads.list(|it| it.name.clone()));
    let index = File::new("index.html", page(sources, head.trim_end(), "")?);

    let downloads = code.downloads.into_files();
    let mut offline = vec![style, script, sources.web_app_manifest()?];
    for icon in ICONS {
        offline.push(sources.static_file(icon)?);
    }
    let mut files = vec![
        service_worker(sources, &index, &downloads, &offline)?,
        sources.static_file("preview.png")?,
        sources.static_file("config.json")?,
        File::new("404.html", sources.not_found_page()?),
        index,
        single_file,
    ];
    files.extend(downloads);
    files.extend(offline);
    Ok(files)
}

fn page(sources: &Sources, head: &str, foot: &str) -> Result<String> {
    let template = sources.html("index.html")?;
    Ok(template
        .replace("<!-- head -->", head)
        .replace("<!-- art -->", &sources.art()?)
        .replace("<!-- foot -->", foot))
}

/// The whole game in one file. Its script downloads from `data:` URLs what the site's does from the
/// host.
fn single_file(sources: &Sources, code: &Code) -> Result<File> {
    let Code { style, script, .. } = code;
    let icon = sources.static_file("icon.svg")?.data_url("image/svg+xml");
    let as_data = |file: &File| file.data_url("application/octet-stream");
    let downloads = code.downloads.list(as_data);
    let head = format!(r#"<link rel="icon" href="{icon}"><style>{style}</style>"#);
    let foot = format!(r#"<script data-downloads="{downloads}">{script}</script>"#);
    Ok(File::new(SINGLE_FILE, page(sources, &head, &foot)?))
}

/// It keeps all these files. It is told the sizes of the downloads alone, as a host may rewrite the
/// others.
fn service_worker(
    sources: &Sources,
    index: &File,
    downloads: &[File],
    others: &[File],
) -> Result<File> {
    let mut contents = index.bytes.clone();
    let mut list = Vec::new();
    for file in downloads {
        list.push(json!({ "url": file.name, "size": file.bytes.len() }));
    }
    for file in others {
        // The index names the assets by their content, but not the icons.
        contents.extend(&file.bytes);
        list.push(json!({ "url": file.name }));
    }
    let release = fingerprint(&contents);
    let list = Value::from(list);
    let script = sources.service_worker_script()?;
    let script = format!("const RELEASE = {release:?};\nconst FILES = {list};\n{script}");
    Ok(File::new("sw.js", script))
}
