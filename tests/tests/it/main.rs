//! The tests across crates, in one program so that they link once.

mod cases;
mod corpus;
