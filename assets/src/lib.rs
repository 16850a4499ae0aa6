//! The original art, music and charts that funkin ships with, embedded as a mod.
