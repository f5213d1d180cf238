//! Lets a program name this crate's linker scripts, wherever cargo has put the crate.

fn main() {
    let folder = std::env::var("CARGO_MANIFEST_DIR").expect("cargo sets it");
    println!("cargo::rustc-link-search={}", folder);
    println!("cargo::rerun-if-changed=build.rs");
}
