//! Measuring a sprite, and putting its art into a form that the engine takes.

use funkin_assets::{Cut, File, Frame, Frames, Images};
use funkin_character::{Play, Sprite, Viewpoint};
use funkin_core::dialect::write::{Abilities, Figure, Pose, Sheet, Timelines};
use funkin_core::draw::ImageId;
use funkin_core::geometry::{Affine2, Vec2};
use funkin_core::model::{AnimateOrigin, AnimationDef, FrameQuery, Matching, SheetFormat};

use super::materials::{Materials, key_of};
use super::sparrow;
use crate::paths::portable;

/// One of a sprite's sheets, as the engine will have it.
struct Page {
    frames: Frames,
    /// Frames under new names, for animations that the engine could not pick by the old ones.
    added: Vec<Cut>,
}

pub(super) struct Measurer<'a> {
    pub(super) abilities: &'static Abilities,
    pub(super) materials: &'a mut Materials,
    pub(super) images: &'a Images,
}

fn image_of(frame: &Frame) -> Option<ImageId> {
    let mut image = None;
    frame.regions(&mut |region| image = Some(region.image));
    image
}

fn images_of(frames: &Frames) -> impl Iterator<Item = ImageId> {
    frames
        .described()
        .flatten()
        .map(|(_, frame)| frame.clone())
        .chain([frames.first()])
        .filter_map(|frame| image_of(&frame))
}

/// Where the corner of `frame` must land for it to be drawn where a sprite's own frame now is.
fn corner(sprite: &Sprite, frame: &Frame) -> Vec2 {
    let (flip_x, flip_y) = sprite.playing().map_or((false, false), |(def, _)| (def.flip_x, def.flip_y));
    let mirror = |frame: &Frame| frame.mirrored(sprite.flip_x != flip_x, sprite.flip_y != flip_y);
    let transform = sprite.transform(&Viewpoint::default());
    let placement = transform * mirror(sprite.frame()).inverse();
    if frame.cut().is_some() {
        return placement.translation;
    }
    // An atlas that stands by another point has the same art at another place in its frames.
    let unmoved = Affine2 { translation: Vec2::ZERO, ..placement } * mirror(frame);
    transform.transform_point2(sprite.frame().extent().min) - unmoved.transform_point2(frame.extent().min)
}

impl Measurer<'_> {
    /// A sprite as it stands. Its animations come in the order of `declared`, and then by their names.
    pub(super) fn figure(
        &mut self,
        sprite: &Sprite,
        declared: &[AnimationDef],
        is_character: bool,
    ) -> Figure {
        let mut pages = self.pages(sprite.frames(), is_character);
        let first = pages.first().map_or_else(|| sprite.frames().first(), |page| page.frames.first());
        let mut defs: Vec<_> = sprite.animations().collect();
        defs.sort_by_key(|def| (declared.iter().position(|own| own.name == def.name), &def.name));
        let poses: Vec<_> = defs.into_iter().filter_map(|def| self.pose(sprite, def, &mut pages)).collect();

        let mut figure = Figure::default();
        let shown = poses.iter().find(|pose| sprite.animation() == Some(&pose.def.name));
        figure.corner = shown.map_or_else(|| corner(sprite, &first), |pose| pose.corner);
        (figure.size, figure.scale, figure.angle) = (first.size(), sprite.scale, sprite.angle);
        (figure.flip_x, figure.flip_y, figure.smooth) = (sprite.flip_x, sprite.flip_y, sprite.smooth);
        figure.poses = poses;
        if first.color().is_some() {
            (figure.size, figure.scale) = (Vec2::ONE, sprite.scale * first.size());
        } else {
            figure.sheets = pages.iter().filter_map(|page| self.sheet(page)).collect();
        }
        figure
    }

    /// The sheets that the engine can play.
    fn pages(&mut self, frames: &Frames, is_character: bool) -> Vec<Page> {
        let mut sheets = frames.split();
        let is_timeline = |sheet: &Frames| sheet.timelines().next().is_some();
        match self.abilities.timelines {
            Timelines::Any
                if frames.timelines().any(|(_, own)| own.origin == AnimateOrigin::Registration) =>
            {
                sheets = frames.with_origin(AnimateOrigin::Bounds).split();
            }
            Timelines::Any => {}
            Timelines::OneByRegistration if is_character && sheets.first().is_some_and(is_timeline) => {
                sheets = vec![sheets[0].with_origin(AnimateOrigin::Registration)];
            }
            _ => sheets.retain(|sheet| !is_timeline(sheet)),
        }
        if sheets.len() < frames.split().len() {
            self.materials.lose(format!("{} cannot play an Animate atlas here, so what is on it is left out; export it as a Sparrow sheet", self.abilities.title));
        }
        sheets.into_iter().map(|frames| Page { frames, added: Vec::new() }).collect()
    }

    fn pose(&self, sprite: &Sprite, def: &AnimationDef, pages: &mut [Page]) -> Option<Pose> {
        let mut posed = sprite.clone();
        posed.play(&def.name, Play::RESTART);
        let (wanted, mut def) = (sprite.frames().select(&def.frames), def.clone());
        if posed.frame().cut().is_none() && !sprite.frames().is_still() {
            let (place, page) =
                pages.iter().enumerate().find(|(_, page)| !page.frames.select(&def.frames).is_empty())?;
            let first = page.frames.select(&def.frames).swap_remove(0);
            def.frames = self.on_timeline(&page.frames, &def.frames);
            return Some(Pose::new(def, vec![place], first.size(), corner(&posed, &first)));
        }

        let page_of =
            |frame: &Frame| pages.iter().position(|page| images_of(&page.frames).next() == image_of(frame));
        let homes: Vec<_> = wanted.iter().map(page_of).collect();
        let usual = homes.iter().flatten().next().copied().unwrap_or(0);
        let mut sheets: Vec<_> = homes.iter().map(|home| home.unwrap_or(usual)).collect();
        let asked = match &def.frames {
            FrameQuery::Named { name, indices, .. } if !name.is_empty() => Some(FrameQuery::Named {
                name: name.clone(),
                matching: self.abilities.matching,
                indices: indices.clone(),
            }),
            _ => None,
        };
        let must_mirror = (def.flip_x || def.flip_y) && !self.abilities.mirrors_animations;
        let cuts =
            |frames: &[Frame]| frames.iter().map(|frame| (image_of(frame), frame.cut())).collect::<Vec<_>>();
        let picks_the_same = |query: &FrameQuery| {
            !must_mirror && pages.len() == 1 && cuts(&sprite.frames().select(query)) == cuts(&wanted)
        };
        let is_borrowed =
            self.file(&pages.get(usual)?.frames).is_some_and(|file| self.materials.is_borrowed(&file));
        def.frames = asked.filter(|query| is_borrowed || picks_the_same(query)).unwrap_or_else(|| {
            let name = format!("~{}~", def.name);
            for ((frame, &sheet), number) in wanted.iter().zip(&sheets).zip(0..) {
                let mut cut = frame.cut().unwrap_or_default();
                cut.name = format!("{name}{number:04}");
                (cut.flip_x, cut.flip_y) =
                    (cut.flip_x != (must_mirror && def.flip_x), cut.flip_y != (must_mirror && def.flip_y));
                pages[sheet].added.push(cut);
            }
            FrameQuery::Named { name, matching: self.abilities.matching, indices: Vec::new() }
        });
        sheets.dedup();
        Some(Pose::new(def, sheets, posed.frame().size(), corner(&posed, posed.frame())))
    }

    /// An engine that knows only symbols is given a label as frames of the main one.
    fn on_timeline(&self, frames: &Frames, query: &FrameQuery) -> FrameQuery {
        let (FrameQuery::Named { name, matching: Matching::PrefixOrLabel, indices }, Some((atlas, _))) =
            (query, frames.timelines().next())
        else {
            return query.clone();
        };
        let labelled = atlas.label_frames(name);
        if self.abilities.timelines == Timelines::Any || labelled.is_empty() {
            return query.clone();
        }
        let all = || labelled.iter().map(|&frame| i64::from(frame));
        let indices = if indices.is_empty() {
            all().collect()
        } else {
            indices.iter().filter_map(|&index| all().nth(index as usize)).collect()
        };
        FrameQuery::Named { name: atlas.main_name().to_owned(), matching: Matching::PrefixOrSymbol, indices }
    }

    fn file(&self, frames: &Frames) -> Option<File> {
        self.images.pixels(images_of(frames).next()?)?.file().cloned()
    }

    fn sheet(&mut self, page: &Page) -> Option<Sheet> {
        let mut sheet = Sheet::default();
        if let Some((atlas, settings)) = page.frames.timelines().next() {
            let (name, source) = atlas.files().iter().find(|(name, _)| name == "animation.json")?;
            let folder = source.name().len() - name.len();
            let parts = atlas
                .files()
                .iter()
                .filter_map(|(_, file)| Some((format!("/{}", file.name().get(folder..)?), file.clone())));
            let key = portable(&key_of(source).0);
            let (key, material) =
                self.materials.add_keyed(key.rsplit_once('/')?.0, (source, ""), |_| parts.collect());
            (sheet.key, sheet.material, sheet.format, sheet.animate) =
                (key, Some(material), SheetFormat::Animate, settings);
            return Some(sheet);
        }
        let (pixels, file) = (self.images.pixels(images_of(&page.frames).next()?)?, self.file(&page.frames)?);
        let named = |(name, frame): &(String, Frame)| {
            let mut cut = frame.cut()?;
            cut.name.clone_from(name);
            Some(cut)
        };
        let cuts: Vec<_> =
            page.frames.described().flatten().filter_map(named).chain(page.added.iter().cloned()).collect();
        sheet.format = if cuts.is_empty() { SheetFormat::Image } else { SheetFormat::Sparrow };
        let (key, library) = key_of(&file);
        let key = portable(&key);
        if self.materials.is_borrowed(&file) {
            (sheet.key, sheet.library) = (key, library);
            return Some(sheet);
        }
        let xml = if cuts.is_empty() {
            String::new()
        } else {
            sparrow::describe(key.rsplit('/').next().unwrap_or_default(), &cuts)
        };
        let (key, material) = self.materials.add_keyed(&key, (&file, &xml), |materials| {
            let description =
                (!xml.is_empty()).then(|| (".xml".to_owned(), File::in_memory("sheet.xml", xml.clone())));
            [(".png".to_owned(), materials.png(&pixels, &file))].into_iter().chain(description).collect()
        });
        (sheet.key, sheet.material) = (key, Some(material));
        Some(sheet)
    }

    /// A picture that is copied whole, with its description if it has one.
    pub(super) fn picture(&mut self, frames: &Frames) -> Option<Sheet> {
        self.sheet(&Page { frames: frames.clone(), added: Vec::new() })
    }
}
