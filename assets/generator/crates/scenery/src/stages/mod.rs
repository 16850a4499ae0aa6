//! One module for each stage, or for a prop that several share.

mod blazin;
mod limo;
mod mall;
mod philly;
mod school;
mod speaker;
mod spooky;
mod spotlight;
mod spray_can;
mod streets;
mod tank;

use std::io;

use easel::Pack;

type Draw = fn(&Pack) -> io::Result<()>;

/// Each part of the work, under its name on the command line.
pub const ALL: [(&str, Draw); 11] = [
    ("spotlight", spotlight::draw),
    ("spooky", spooky::draw),
    ("philly", philly::draw),
    ("limo", limo::draw),
    ("mall", mall::draw),
    ("school", school::draw),
    ("tank", tank::draw),
    ("streets", streets::draw),
    ("blazin", blazin::draw),
    ("speaker", speaker::draw),
    ("spray-can", spray_can::draw),
];
