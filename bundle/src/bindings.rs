//! Runs wasm-bindgen on the main module, which gives the script through which it reaches the
//! browser.

use crate::split::LOADERS_MODULE;
use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

pub struct Bound {
    pub module: Vec<u8>,
    /// A classic script that defines `wasm_bindgen`.
    pub glue: String,
}

pub fn bind(module: Vec<u8>) -> Result<Bound> {
    let mut output = Bindgen::new()
        .input_bytes("page", module)
        .no_modules(true)?
        // The parts share the main module's memory, table and stack pointer through these.
        .keep_lld_exports(true)
        .demangle(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let mut glue = with_part_loaders(output.js())?;
    let module = output.wasm_mut();
    number_imports(module, &mut glue);
    Ok(Bound {
        module: module.emit_wasm(),
        glue,
    })
}

/// wasm-bindgen takes the loaders for a CommonJS module. They are in web/parts.js.
fn with_part_loaders(glue: &str) -> Result<String> {
    let required = format!("require({LOADERS_MODULE:?})");
    ensure!(glue.contains(&required), "the glue has no {required}");
    Ok(glue.replace(&required, "partLoaders()"))
}

/// The hundreds of long, hashed names that join the module to its script would be 3% of the page.
fn number_imports(module: &mut walrus::Module, glue: &mut String) {
    for (number, import) in module.imports.iter_mut().enumerate() {
        let definition = format!("{}: function", import.name);
        let is_named_only_there = glue.matches(&import.name).count() == 1;
        if is_named_only_there && glue.contains(&definition) {
            import.name = number.to_string();
            *glue = glue.replace(&definition, &format!("{number}: function"));
        }
    }
}
