//! With the `page` feature, compiles `locales/` for `src/i18n` to include. The library needs
//! nothing from here.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "page")]
    if let Err(faults) = compile_locales() {
        for fault in faults.to_string().lines() {
            println!("cargo::error={fault}");
        }
    }
}

#[cfg(feature = "page")]
fn compile_locales() -> Result<(), Box<dyn std::error::Error>> {
    use std::{env, fs, path::PathBuf};

    println!("cargo::rerun-if-changed=locales");
    let locales = battaglia_navale_catalog::read("locales".as_ref())?;
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out_dir.join("lang.rs"), locales.lang_source())?;
    fs::write(out_dir.join("messages.rs"), locales.messages_source())?;
    for language in &locales.languages {
        let name = format!("{}.catalog", language.tag);
        fs::write(out_dir.join(name), &language.catalog)?;
    }
    Ok(())
}
