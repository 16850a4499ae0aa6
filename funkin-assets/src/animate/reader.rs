//! From a timeline as it is written to a timeline as it is played.

use funkin_core::diagnostic::{Code, Location, Report};
use funkin_core::draw::Blend;
use funkin_core::geometry::{Affine2, Vec2, vec2};
use hashbrown::HashMap;

use super::effects::{ColorEffect, Effects, blend_in_name, blend_name};
use super::filter::Filter;
use super::playback::{Kind, Looping, Playback};
use super::schema;
use super::timeline::{Element, Instance, Keyframe, Layer, Piece, Role, Timeline};

/// Reads the timelines of one file.
pub(super) struct Reader<'a> {
    location: Location,
    report: &'a Report,
    /// The one-piece symbols that instances in a 2018 export bring with them.
    pub bitmaps: Vec<Timeline>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(location: Location, report: &'a Report) -> Self {
        Self { location, report, bitmaps: Vec::new() }
    }

    pub(super) fn symbol(&mut self, symbol: schema::Symbol) -> Timeline {
        self.timeline(symbol.name.unwrap_or_default(), symbol.timeline.unwrap_or_default())
    }

    pub(super) fn timeline(&mut self, name: String, timeline: schema::Timeline) -> Timeline {
        let mut masks_above = HashMap::new();
        let mut layers = Vec::new();
        for layer in timeline.layers.unwrap_or_default() {
            let name = layer.name.unwrap_or_default();
            let role = match (layer.clipped_by, layer.kind.as_deref()) {
                (_, Some("Fld" | "Folder")) => Role::Hidden,
                (Some(mask), _) => masks_above.get(&mask).copied().unwrap_or_else(|| self.lost_mask(&mask)),
                (None, Some("Clp" | "Clipper")) => {
                    masks_above.insert(name.clone(), Role::MaskedBy(layers.len()));
                    Role::Mask
                }
                (None, _) => Role::Plain,
            };
            layers.push(Layer { name, role, keyframes: self.keyframes(layer.keyframes.unwrap_or_default()) });
        }
        Timeline::new(name, layers)
    }

    fn lost_mask(&self, mask: &str) -> Role {
        let message =
            format!("no mask layer \"{mask}\" lies above the layers that it clips, so they are hidden");
        self.report.add(self.location.error(Code::BadAtlas, message));
        Role::Hidden
    }

    fn keyframes(&mut self, written: Vec<schema::Keyframe>) -> Vec<Keyframe> {
        let mut keyframes = Vec::with_capacity(written.len());
        let mut end = 0;
        for keyframe in written.into_iter().filter(|keyframe| keyframe.duration != Some(0)) {
            if keyframe.tween.is_some() {
                self.unsupported("tweens that are not baked hold their first frame; bake them on export");
            }
            if keyframe.sound.is_some() {
                self.unsupported("sounds on a timeline are not played");
            }
            let start = keyframe.index.unwrap_or_default().max(end);
            end = start.saturating_add(keyframe.duration.unwrap_or(1));
            let elements = keyframe.elements.unwrap_or_default();
            keyframes.push(Keyframe {
                frames: start..end,
                label: keyframe
                    .label
                    .map(|label| label.trim_end().to_owned())
                    .filter(|label| !label.is_empty()),
                effects: self.effects(keyframe.color.as_deref(), keyframe.blend.as_deref(), keyframe.filters),
                elements: elements.into_iter().filter_map(|element| self.element(element)).collect(),
            });
        }
        keyframes
    }

    fn element(&mut self, element: schema::Element) -> Option<Element> {
        if let Some(instance) = element.instance {
            return Some(Element::Instance(self.instance(*instance)));
        }
        if element.text_field.is_some() {
            self.unsupported("live text is not drawn; break it apart or bake it on export");
        }
        let piece = element.piece?;
        let matrix = self.matrix(&piece);
        Some(Element::Piece(Piece { name: piece.piece.unwrap_or_default(), matrix, cutout: None }))
    }

    fn instance(&mut self, instance: schema::Placed) -> Instance {
        let matrix = self.matrix(&instance);
        let playback = playback(&instance);
        let color = instance.color.as_deref();
        // Animate keeps the blend mode and filters of a clip that became a graphic, but hides them.
        let effects = if playback.kind == Kind::MovieClip {
            let blend =
                instance.blend.as_deref().or_else(|| blend_in_name(instance.instance_name.as_deref()?));
            self.effects(color, blend, instance.filters)
        } else {
            self.effects(color, None, None)
        };
        let name = instance.symbol.unwrap_or_default();
        self.bitmaps.extend(instance.bitmap.map(|bitmap| one_piece_symbol(name.clone(), *bitmap)));
        Instance { name, matrix, playback, effects, symbol: None }
    }

    pub(super) fn matrix(&self, placed: &schema::Placed) -> Affine2 {
        let Some(cells) = placed.matrix.as_ref().or(placed.matrix_3d.as_ref().map(|cells| &cells.0)) else {
            return Affine2::from_translation(point(placed.position.as_ref()));
        };
        cells.first_chunk().map(Affine2::from_cols_array).unwrap_or_else(|| {
            let name = placed.symbol.as_deref().or(placed.piece.as_deref()).unwrap_or_default();
            let message = format!("a matrix of \"{name}\" has too few numbers, so it is ignored");
            self.report.add(self.location.error(Code::BadValue, message));
            Affine2::IDENTITY
        })
    }

    fn effects(
        &self,
        color: Option<&schema::Color>,
        blend: Option<&str>,
        filters: Option<schema::Filters>,
    ) -> Option<Box<Effects>> {
        let effects = Effects {
            color: color.and_then(ColorEffect::read),
            blend: blend.map(|mode| self.blend(mode)).unwrap_or_default(),
            filters: filters.map(|filters| self.filters(&filters)).unwrap_or_default(),
            prepared: None,
        };
        (effects != Effects::default()).then(|| Box::new(effects))
    }

    fn blend(&self, mode: &str) -> Blend {
        let name = blend_name(mode);
        Blend::from_name(name).unwrap_or_else(|| {
            self.unsupported(format!("the blend mode \"{name}\" is drawn as normal"));
            Blend::Normal
        })
    }

    fn filters(&self, filters: &schema::Filters) -> Vec<Filter> {
        let read = |written: &schema::Filter| {
            let filter = Filter::read(written, filters.exporter);
            if filter.is_none() {
                let name = written.name.as_deref().unwrap_or_default();
                self.unsupported(format!(
                    "the filter \"{name}\" is left out; use blur, adjust colour, glow or drop shadow"
                ));
            }
            filter
        };
        filters.list.iter().filter_map(read).collect()
    }

    fn unsupported(&self, message: impl Into<String>) {
        self.report.add(self.location.warning(Code::Unsupported, message));
    }
}

pub(super) fn point(point: Option<&schema::Point>) -> Vec2 {
    point.map_or(Vec2::ZERO, |point| vec2(point.x.unwrap_or_default(), point.y.unwrap_or_default()))
}

fn playback(instance: &schema::Placed) -> Playback {
    Playback {
        kind: match instance.kind.as_deref() {
            Some("MC" | "movieclip") => Kind::MovieClip,
            Some("B" | "button") => Kind::Button,
            _ => Kind::Graphic,
        },
        looping: match instance.looping.as_deref() {
            Some("PO" | "playonce") => Looping::PlayOnce,
            Some("SF" | "singleframe") => Looping::SingleFrame,
            _ => Looping::Loop,
        },
        first_frame: instance.first_frame.unwrap_or_default(),
        last_frame: instance.last_frame,
    }
}

fn one_piece_symbol(name: String, bitmap: schema::Bitmap) -> Timeline {
    let matrix = Affine2::from_translation(point(bitmap.position.as_ref()));
    let piece = Element::Piece(Piece { name: bitmap.piece.unwrap_or_default(), matrix, cutout: None });
    let keyframe = Keyframe { frames: 0..1, label: None, effects: None, elements: vec![piece] };
    Timeline::new(name, vec![Layer { name: String::new(), role: Role::Plain, keyframes: vec![keyframe] }])
}
