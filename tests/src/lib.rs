//! Tests across crates, picture tests and end-to-end tests.
