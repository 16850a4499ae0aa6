//! Animated sprites and Friday Night Funkin' characters that dance and sing.
