//! `wasm-bindgen --target web`, for web/build.
//!
//! The real command must match the shim's version exactly, and takes minutes to install. This is
//! the part of it that the page needs, kept in step by Cargo.lock.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("usage: chomp-bindings MODULE FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name("solver")
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
