//! Text, as frames made of glyphs.

mod paragraph;
mod shape;

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use ab_glyph::{Font as _, FontArc, GlyphId, OutlinedGlyph, ScaleFont};
use funkin_core::color::Color;
use funkin_core::diagnostic::{Code, Diagnostic};
use funkin_core::draw::Region;
use funkin_core::geometry::{Affine2, UVec2, Vec2, vec2};
use hashbrown::HashMap;

pub use self::paragraph::{Alignment, Paragraph, Typeset};
use crate::sheet::Piece;
use crate::{File, Frame, Images, system_fonts};

/// Glyphs have this many pixels for each logical one, so that they stay sharp in a large window.
const DENSITY: f32 = 2.0;
const SIZES: std::ops::RangeInclusive<f32> = 1.0..=512.0;
const THICKEST_OUTLINE: f32 = 12.0;
/// The longest side of a glyph, in lines. A font that claims lines of almost no height scales its
/// glyphs up so far that painting one would take gigabytes.
const LARGEST_GLYPH: f32 = 16.0;

/// Has Greek, Cyrillic and much else that a mod's font lacks, the same on every machine.
static FALLBACK: LazyLock<Option<FontArc>> =
    LazyLock::new(|| FontArc::try_from_slice(dejavu::sans_mono::bold()).ok());

/// How text looks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TextStyle {
    /// The height of a line.
    pub size: f32,
    /// The letters' colour.
    pub color: Color,
    /// The thickness of their outline.
    pub outline: f32,
    /// Its colour.
    pub outline_color: Color,
    /// A longer line is cut short with an ellipsis.
    pub max_width: f32,
}

impl TextStyle {
    /// White letters with a black outline that suits their size.
    pub fn outlined(size: f32) -> Self {
        Self {
            size,
            color: Color::WHITE,
            outline: size / 12.0,
            outline_color: Color::BLACK,
            max_width: f32::INFINITY,
        }
    }

    /// This style in another colour.
    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// This style within a width.
    pub fn within(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }
}

/// A face's address, a glyph of it, its height in sixteenths of its own pixels, and its outline's thickness.
type GlyphKey = (usize, GlyphId, u32, u32);
/// A glyph's pixels with their corner, measured from its place on the baseline.
type Glyph = Option<(Region, Vec2)>;

/// The face that draws a character which a font lacks. The first call for one may read the system's fonts.
pub(crate) fn stand_in(character: char) -> Option<FontArc> {
    let built_in = FALLBACK.clone().filter(|face| face.glyph_id(character).0 != 0);
    built_in.or_else(|| system_fonts::with(character))
}

/// A face at a height, with the built-in font and then the system's for what it lacks.
#[derive(Clone, Copy)]
struct Metrics<'a>(&'a FontArc, f32);

impl Metrics<'_> {
    /// The face that draws a character, its glyph there, and the height at which that face has
    /// the same em as this one.
    fn find(self, character: char) -> (FontArc, GlyphId, f32) {
        let Self(own, height) = self;
        let own_id = own.glyph_id(character);
        let Some(other) = (own_id.0 == 0).then(|| stand_in(character)).flatten() else {
            return (own.clone(), own_id, height);
        };
        let (id, height) = (other.glyph_id(character), height / lines_per_em(own) * lines_per_em(&other));
        (other, id, height)
    }

    fn advance(self, character: char) -> f32 {
        let (face, id, height) = self.find(character);
        face.as_scaled(height).h_advance(id)
    }

    fn kern(self, before: char, after: char) -> f32 {
        self.0.as_scaled(self.1).kern(self.0.glyph_id(before), self.0.glyph_id(after))
    }
}

/// A broken font may claim any proportions.
fn lines_per_em(face: &FontArc) -> f32 {
    (face.height_unscaled() / face.units_per_em().unwrap_or(f32::MAX)).clamp(0.25, 4.0)
}

/// A typeface, and the glyphs of it that were asked for.
#[derive(Clone, Debug)]
pub struct Font {
    face: Option<FontArc>,
    images: Images,
    glyphs: Arc<Mutex<HashMap<GlyphKey, Glyph>>>,
}

/// A font equals its clones.
impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.glyphs, &other.glyphs)
    }
}

impl Font {
    pub(crate) fn built_in(images: &Images) -> Self {
        Self::of_face(FontArc::try_from_slice(dejavu::sans::bold()).ok(), images)
    }

    /// A TrueType or OpenType font.
    ///
    /// # Errors
    /// The file cannot be read, or is not a font.
    pub fn load(file: &File, images: &Images) -> Result<Self, Diagnostic> {
        let bytes = file.bytes()?;
        file.refuse_lfs_pointer(&bytes, Code::Unreadable)?;
        let not_a_font =
            |_| file.location().error(Code::Unreadable, "this is not a TrueType or OpenType font");
        Ok(Self::of_face(FontArc::try_from_vec(bytes).map(Some).map_err(not_a_font)?, images))
    }

    /// A typeface whose letters are all as wide as those of the original game's.
    pub fn monospaced(images: &Images) -> Self {
        Self::of_face(FALLBACK.clone(), images)
    }

    fn of_face(face: Option<FontArc>, images: &Images) -> Self {
        Self { face, images: images.clone(), glyphs: Arc::default() }
    }

    /// Whether a name, such as `Pixel Arial 11 Bold`, starts with that of its family.
    pub fn is_called(&self, name: &str) -> bool {
        let plain = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let mut database = fontdb::Database::new();
        database.load_font_data(self.face.as_ref().map_or(&[][..], |face| face.font_data()).to_vec());
        let mut families = database.faces().flat_map(|face| &face.families).map(|(family, _)| plain(family));
        families.any(|family| !family.is_empty() && plain(name).starts_with(&family))
    }

    /// One line of text, in a box as high as the style's size.
    pub fn line(&self, text: &str, style: TextStyle) -> Frame {
        let Some(face) = &self.face else { return Frame::default() };
        let pixels = (style.size.clamp(*SIZES.start(), *SIZES.end()) * DENSITY) as u32;
        let outline = (style.outline.min(THICKEST_OUTLINE) * DENSITY).round() as u32;
        let (metrics, ascent) = (Metrics(face, pixels as f32), face.as_scaled(pixels as f32).ascent());

        let mut placed: Vec<(char, f32)> = Vec::new();
        let mut pen = 0.0;
        for character in text.chars().map(|c| if c.is_control() { ' ' } else { c }) {
            pen += placed.last().map_or(0.0, |&(before, _)| metrics.kern(before, character));
            if pen + metrics.advance(character) > style.max_width * DENSITY {
                let ellipsis = '…';
                while let Some((_, x)) =
                    placed.pop_if(|_| pen + metrics.advance(ellipsis) > style.max_width * DENSITY)
                {
                    pen = x;
                }
                placed.push((ellipsis, pen));
                pen += metrics.advance(ellipsis);
                break;
            }
            placed.push((character, pen));
            pen += metrics.advance(character);
        }

        let layers =
            [(outline, style.outline_color), (0, style.color)].into_iter().skip(usize::from(outline == 0));
        let pieces = layers.flat_map(|(thickness, tint)| {
            placed.iter().filter_map(move |&(character, x)| {
                let (face, id, height) = metrics.find(character);
                let (region, corner) = self.glyph(&face, id, height, thickness)?;
                let place = (vec2(x, ascent).round() + corner) / DENSITY;
                Some(Piece {
                    region,
                    transform: Affine2::from_scale_angle_translation(Vec2::splat(1.0 / DENSITY), 0.0, place),
                    tint,
                })
            })
        });
        Frame::of_pieces(pieces.collect(), vec2(pen, pixels as f32) / DENSITY)
    }

    fn glyph(&self, face: &FontArc, id: GlyphId, height: f32, thickness: u32) -> Glyph {
        let key = (face.font_data().as_ptr().addr(), id, (height * 16.0).round() as u32, thickness);
        *self.glyphs.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_insert_with(|| {
            let outlined = face.outline_glyph(id.with_scale(height))?;
            let (bounds, margin) = (outlined.px_bounds(), thickness + 1);
            let sides = vec2(bounds.width(), bounds.height());
            if !sides.is_finite() || sides.max_element() > LARGEST_GLYPH * height.max(1.0) {
                return None;
            }
            let size = sides.as_uvec2() + 2 * margin;
            let image = self.images.add_painted(size, move || paint(&outlined, size, thickness));
            Some((image.whole(), vec2(bounds.min.x, bounds.min.y) - margin as f32))
        })
    }
}

/// White pixels whose alpha is the glyph, grown by `thickness`.
fn paint(glyph: &OutlinedGlyph, size: UVec2, thickness: u32) -> Vec<u8> {
    let reach = thickness as i32;
    let around = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| (x, y)));
    let weight = |x: i32, y: i32| (thickness as f32 + 1.0 - vec2(x as f32, y as f32).length()).min(1.0);
    let brush: Vec<_> =
        around.map(|(x, y)| (y * size.x as i32 + x, weight(x, y))).filter(|dab| dab.1 > 0.0).collect();
    let mut pixels = vec![[u8::MAX, u8::MAX, u8::MAX, 0]; size.element_product() as usize];
    glyph.draw(|x, y, coverage| {
        let center = ((y + thickness + 1) * size.x + x + thickness + 1) as i32;
        for &(offset, weight) in brush.iter().take_while(|_| coverage > 0.0) {
            if let Some([.., alpha]) = pixels.get_mut((center + offset) as usize) {
                *alpha = (*alpha).max((coverage * weight * 255.0) as u8);
            }
        }
    });
    pixels.into_flattened()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_keeps_within_its_width() {
        let font = Font::built_in(&Images::default());
        let style = TextStyle::outlined(20.0);
        let text = "Песня с очень длинным названием";
        assert!(font.line(text, style).size().x > 100.0);
        assert!((70.0..=100.0).contains(&font.line(text, style.within(100.0)).size().x));
    }

    #[test]
    fn a_glyph_of_hundreds_of_lines_is_left_out() {
        let glyphs_with_ascent = |ascent: i16| {
            let mut bytes = dejavu::sans_mono::bold().to_vec();
            let record = bytes.windows(4).position(|tag| tag == b"hhea").unwrap();
            let table = u32::from_be_bytes(bytes[record + 8..record + 12].try_into().unwrap()) as usize;
            bytes[table + 4..table + 6].copy_from_slice(&ascent.to_be_bytes());
            bytes[table + 6..table + 8].copy_from_slice(&(-1_i16).to_be_bytes());
            let font = Font::load(&File::in_memory("font.ttf", bytes), &Images::default()).unwrap();
            let mut count = 0;
            font.line("H", TextStyle { outline: 0.0, ..TextStyle::outlined(20.0) })
                .regions(&mut |_| count += 1);
            count
        };
        // The letter is about 1,500 units high, which is 250 lines of 6 units.
        assert_eq!([1901, 5].map(glyphs_with_ascent), [1, 0]);
    }
}
