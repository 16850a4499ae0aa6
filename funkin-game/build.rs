//! Gives the program for Windows its icon and its version information.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=packaging/funkin.ico");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon("packaging/funkin.ico")
        .set("ProductName", "funkin")
        .set("FileDescription", "funkin")
        .set("OriginalFilename", "funkin.exe")
        .compile()
}
