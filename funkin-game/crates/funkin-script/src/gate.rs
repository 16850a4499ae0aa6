//! The countdown and the song's end, which every engine lets its scripts hold back.

/// Where one of them stands with the scripts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Gate {
    #[default]
    NotAsked,
    /// A script holds it back, and must ask for it again.
    Held,
    Open,
}
