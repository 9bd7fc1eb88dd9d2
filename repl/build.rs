//! Has the linker keep cold code apart from the rest.

fn main() {
    // Much of the engine only makes words, and is marked cold. LLD would leave it among the hot code, which spreads a
    // game over more pages of memory and slows it by about 2%.
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,keep-text-section-prefix");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
