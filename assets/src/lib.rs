//! The original art, music and charts that funkin ships with, embedded as a mod.
//!
//! ```
//! assert!(funkin_base_pack::files().any(|(path, _)| path == "songs/first-light/Inst.ogg"));
//! ```

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// Every file, with its path in the mod.
pub fn files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    FILES.iter().copied()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_pack_is_under_eight_megabytes() {
        assert!(super::files().map(|(_, bytes)| bytes.len()).sum::<usize>() < 8_000_000);
    }
}
