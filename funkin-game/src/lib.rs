//! A Friday Night Funkin' engine that plays the mods of V-Slice, Psych and FNF Battle Royale.

mod platform;
