//! One model of Friday Night Funkin' content, with a reader for each engine's files.
