//! The mod overlay, sprite atlases, images and fonts of Friday Night Funkin' mods.
