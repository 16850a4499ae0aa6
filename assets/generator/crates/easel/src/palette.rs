//! The colours that all of the art starts from.

use crate::Color;

/// Every outline.
pub const INK: Color = Color(0x1B1030);
/// The dark that scenery fades into.
pub const NIGHT: Color = Color(0x2A1B4E);
/// A lit wall at night.
pub const DUSK: Color = Color(0x4A3380);
/// Dark metal, rubber and denim.
pub const SLATE: Color = Color(0x4C5078);
/// Bright metal.
pub const STEEL: Color = Color(0xA9B4D6);
/// Eyes, teeth and glints.
pub const WHITE: Color = Color(0xFFFFFF);
/// Paper, muzzles and warm light.
pub const CREAM: Color = Color(0xFFF1D6);
/// Yellow.
pub const GOLD: Color = Color(0xFFCB2E);
/// Orange.
pub const ORANGE: Color = Color(0xFF8A2B);
/// A warm red.
pub const CORAL: Color = Color(0xFF5A5F);
/// A deep red, for velvet and the inside of a mouth.
pub const BERRY: Color = Color(0xC22B62);
/// Pink.
pub const PINK: Color = Color(0xFF9EC4);
/// Violet.
pub const VIOLET: Color = Color(0x9B5DE5);
/// A deep blue.
pub const BLUE: Color = Color(0x3D6DF2);
/// A light blue.
pub const SKY: Color = Color(0x5CD3FF);
/// Blue-green.
pub const TEAL: Color = Color(0x19C2B0);
/// Yellow-green.
pub const LIME: Color = Color(0x8FDB3C);
/// Boards, bark and brown fur.
pub const WOOD: Color = Color(0xB9713F);
