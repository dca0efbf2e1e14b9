//! Imports run one way, and only the outermost layer knows of a browser.

use std::{fs, path::Path};

/// Each layer, and the layers that it may use.
const LAYERS: [(&str, &[&str]); 8] = [
    ("game", &[]),
    ("ai", &["game"]),
    ("engine", &["game", "ai"]),
    ("room", &["game"]),
    ("i18n", &["game", "ai", "room"]),
    ("app", &["game", "ai", "room", "i18n"]),
    ("components", &["game", "app", "i18n"]),
    ("platform", &["app", "room", "i18n"]),
];
const OUTSIDE_WORLD: [&str; 9] = [
    "web_sys",
    "js_sys",
    "wasm_bindgen",
    "gloo",
    "yew",
    "getrandom",
    "matchbox_socket",
    "std::time",
    "std::fs",
];

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(_) if path.ends_with("tests") => String::new(),
        Ok(entries) => entries
            .map(|entry| source(&entry.unwrap().path()))
            .collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert_eq!(
        fs::read_dir(&root).unwrap().count(),
        LAYERS.len() + ["lib.rs", "main.rs", "testing"].len()
    );
    for (layer, below) in LAYERS {
        let code: String = source(&root.join(layer))
            .lines()
            .filter(|line| !line.trim().starts_with("//"))
            .collect();
        for path in ["crate::", "battaglia_navale::"]
            .iter()
            .flat_map(|start| code.split(start).skip(1))
        {
            let used = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(
                used == layer || below.contains(&used),
                "{layer} uses {used:?}"
            );
        }
        for name in OUTSIDE_WORLD
            .iter()
            .filter(|_| !["components", "platform"].contains(&layer))
        {
            assert!(!code.contains(&format!("{name}::")), "{layer} uses {name}");
        }
    }
}
