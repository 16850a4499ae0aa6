//! The whole of the sound, with the tests as its device.

mod mixing;
mod timing;
