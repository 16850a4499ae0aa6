//! A hash that is the same in every release, and the file names that are made with it.

/// A name from a mod as part of a file's name: safe on every system, and unlike that of any other name.
pub(super) fn file_stem(name: &str) -> String {
    const LONGEST: usize = 40;
    let plain = |c: char| if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { '-' };
    let readable: String = name.chars().take(LONGEST).map(plain).collect();
    let mut digest = Digest::default();
    digest.add(name.as_bytes());
    format!("{}_{:016x}", readable.trim_matches('-'), digest.0)
}

/// 64-bit FNV-1a, which unlike the standard library's hashers stays the same for good.
pub(super) struct Digest(pub(super) u64);

impl Default for Digest {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Digest {
    pub(super) fn add(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_never_becomes_a_path() {
        let stems = ["../../Etc", "..\\..\\etc", "曲", "歌", "CON", ""].map(file_stem);
        assert!(stems[0].starts_with("etc_"));
        assert!(stems.concat().chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)));
        assert_eq!(stems.iter().collect::<hashbrown::HashSet<_>>().len(), stems.len());
        // The published FNV-1a value of "a".
        assert_eq!(file_stem("a"), "a_af63dc4c8601ec8c");
    }
}
