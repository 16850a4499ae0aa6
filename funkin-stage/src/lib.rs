//! Friday Night Funkin' stages: props, cameras, the scene and its behaviours.
