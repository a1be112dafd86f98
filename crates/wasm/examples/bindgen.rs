//! Writes the JavaScript glue for a wasm file, as wasm-bindgen-cli would after a much longer build.
//!
//! It is an example because a second binary in the workspace would break `cargo install --git`.

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, name, folder] = &arguments[..] else {
        anyhow::bail!("usage: bindgen FILE.wasm NAME FOLDER");
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .out_name(name)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
