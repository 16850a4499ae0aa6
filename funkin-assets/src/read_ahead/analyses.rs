//! What a song's scripts may come to measure of its stems.

use crate::File;
use crate::sound::{Envelope, Spectrum};

/// Analyses the stems for scripts that name a visualiser or a sound's loudness.
#[derive(Default)]
pub(super) struct Analyses {
    stems: Vec<File>,
    of_instrumental: bool,
    spectra: bool,
    envelopes: bool,
}

impl Analyses {
    pub(super) fn note_script(&mut self, code: &str) {
        self.of_instrumental |= code.contains("ABotVis");
        self.spectra |= code.contains("AudioAnalyzer") || code.contains("SpectralAnalyzer");
        self.envelopes |= code.contains("AudioAnalyzer") || code.contains(".amplitude");
    }

    pub(super) fn note_stem(&mut self, file: &File) {
        self.stems.push(file.clone());
    }

    /// Each stem takes about a second, so the instrumental, which most scripts analyse, comes first.
    pub(super) fn run(&mut self, is_wanted: &dyn Fn() -> bool) {
        self.stems.sort_by_key(|stem| !is_instrumental(stem));
        for stem in &self.stems {
            if self.spectra || self.of_instrumental && is_instrumental(stem) {
                Spectrum::analyse_ahead(stem, is_wanted);
            }
            if self.envelopes {
                Envelope::analyse_ahead(stem, is_wanted);
            }
        }
    }
}

fn is_instrumental(stem: &File) -> bool {
    super::names::own_name(stem.name()).to_ascii_lowercase().starts_with("inst")
}
