//! `data/stages/<id>.xml`, whose elements are drawn in their order.

use super::animation;
use crate::color::Color;
use crate::diagnostic::{Code, Report};
use crate::dialect::Files;
use crate::geometry::{Vec2, vec2};
use crate::model::{AnimationDef, PropArt, PropDef, Role, Slot, StageDef, Visibility};
use crate::time::Beats;
use crate::xml::Tree;

const USUAL_ZOOM: f32 = 1.05;
/// Where the camera starts, which is on the first singer here, and the names of the engine's editor.
const HINTS: [&str; 3] = ["startCamPosX", "startCamPosY", "editorName"];

struct Reader<'a> {
    stage: StageDef,
    folder: String,
    files: &'a dyn Files,
    report: &'a Report,
    z: i64,
}

pub(super) fn read(root: &Tree<'_>, files: &dyn Files, report: &Report) -> StageDef {
    let zoom = root.number("zoom").unwrap_or(USUAL_ZOOM);
    let mut stage = StageDef { name: root.get("name"), zoom, props: Some(Vec::new()), ..StageDef::default() };
    // Slots that the file leaves out go on top.
    Role::ALL.into_iter().for_each(|role| stage.slots[role].z += i64::from(i32::MAX));
    let mut reader = Reader { stage, folder: root.get("folder").unwrap_or_default(), files, report, z: 0 };
    reader.children(root, &Visibility::default());
    root.finish(&HINTS, report);
    reader.stage
}

/// A value for both axes, which one for either replaces.
fn pair(element: &Tree<'_>, [both, x, y]: [&'static str; 3], usual: Vec2) -> Vec2 {
    let both = element.number(both).map_or(usual, Vec2::splat);
    vec2(element.number(x).unwrap_or(both.x), element.number(y).unwrap_or(both.y))
}

fn position(element: &Tree<'_>, usual: Vec2) -> Vec2 {
    vec2(element.number("x").unwrap_or(usual.x), element.number("y").unwrap_or(usual.y))
}

impl Reader<'_> {
    fn children(&mut self, parent: &Tree<'_>, visibility: &Visibility) {
        for element in parent.children() {
            self.z += 1;
            match element.name().as_str() {
                "sprite" | "spr" | "sparrow" | "solid" | "box" => {
                    let prop =
                        self.prop(element).map(|prop| PropDef { visibility: visibility.clone(), ..prop });
                    self.stage.props.get_or_insert_default().extend(prop);
                }
                "high-memory" => {
                    self.children(element, &Visibility { low_quality: false, ..visibility.clone() })
                }
                "low-memory" => {
                    self.children(element, &Visibility { high_quality: false, ..visibility.clone() })
                }
                // The HUD keeps its ratings in one place on every stage.
                "ratings" | "combo" => {}
                name => match Role::from_word(name) {
                    Some(role) => self.stage.slots[role] = self.slot(element, role),
                    None => self.unsupported(element, &format!("<{name}> is left out")),
                },
            }
        }
    }

    fn unsupported(&self, element: &Tree<'_>, what: &str) {
        self.report
            .add(element.location().warning(Code::Unsupported, format!("{what}, as it is not supported")));
    }

    fn slot(&self, element: &Tree<'_>, role: Role) -> Slot {
        let usual = StageDef::default().slots[role];
        let offset =
            vec2(element.number("camxoffset").unwrap_or(0.0), element.number("camyoffset").unwrap_or(0.0));
        let is_flipped = role == Role::Player;
        if ["flip", "flipX"].into_iter().any(|name| element.flag(name, is_flipped) != is_flipped) {
            self.unsupported(element, "a slot's own flip is left out");
        }
        let slot = Slot {
            z: self.z,
            scale: element.number("scale").unwrap_or(1.0),
            scroll: pair(element, ["scroll", "scrollx", "scrolly"], usual.scroll),
            alpha: element.number("alpha").unwrap_or(1.0),
            angle: element.number("angle").unwrap_or(0.0),
            camera: usual.camera + offset,
            ..Slot::at_corner(position(element, usual.corner(role)), role)
        };
        // The spacings are between several characters on one slot.
        element.finish(&["spacingx", "spacingy", "name"], self.report);
        slot
    }

    fn prop(&self, element: &Tree<'_>) -> Option<PropDef> {
        let (name, color) = (
            self.report.ok(element.required("name"))?,
            element.get("color").and_then(|color| Color::parse_loosely(&color)),
        );
        let scale = pair(element, ["scale", "scalex", "scaley"], Vec2::ONE);
        let mut prop = if matches!(element.name().as_str(), "solid" | "box") {
            let size = vec2(element.number("width").unwrap_or(0.0), element.number("height").unwrap_or(0.0));
            PropDef {
                scale: size * scale,
                ..PropDef::new(name, PropArt::Solid(color.unwrap_or(Color::WHITE)))
            }
        } else {
            let key = format!("{}{}", self.folder, self.report.ok(element.required("sprite"))?);
            let sheet = animation::sheet("images", &key, element, self.files, element.location());
            let mut animations = animation::list(element, self.report);
            if animations.is_empty() && self.files.exists(&format!("{}.xml", sheet.image.path())) {
                animations.push(AnimationDef::by_prefix("idle", "").looping());
            }
            let grows_from_middle = !element.flag("updateHitbox", false);
            let plain = PropDef::new(name, PropArt::Sheet(sheet));
            PropDef { scale, grows_from_middle, animations, tint: color.unwrap_or(Color::WHITE), ..plain }
        };
        prop.z = self.z;
        prop.position = position(element, Vec2::ZERO);
        prop.scroll = pair(element, ["scroll", "scrollx", "scrolly"], Vec2::ONE);
        prop.zoom_factor = element.number("zoomfactor").unwrap_or(1.0);
        (prop.alpha, prop.angle) =
            (element.number("alpha").unwrap_or(1.0), element.number("angle").unwrap_or(0.0));
        (prop.flip_x, prop.flip_y) = (element.flag("flipX", false), element.flag("flipY", false));
        prop.smooth = element.flag("antialiasing", true);
        self.animate(&mut prop, element);
        for name in ["skewx", "skewy", "graphicSize", "graphicSizex", "graphicSizey", "beatOffset"] {
            element
                .number(name)
                .filter(|&number| number != 0.0)
                .inspect(|_| self.unsupported(element, &format!("\"{name}\" is left out")));
        }
        element
            .children()
            .iter()
            .filter(|child| child.name() != "anim")
            .for_each(|child| self.unsupported(child, &format!("<{}> is left out", child.name())));
        element.finish(&[], self.report);
        Some(prop)
    }

    fn animate(&self, prop: &mut PropDef, element: &Tree<'_>) {
        let (kind, interval) =
            (element.get("type").unwrap_or_default().to_lowercase(), element.number("beatInterval"));
        if matches!(kind.as_str(), "beat" | "onbeat") {
            prop.dance_every = Beats(interval.unwrap_or(2.0).into());
            match &mut prop.animations[..] {
                [first, second, rest @ ..] => {
                    rest.first().inspect(|_| {
                        self.unsupported(element, "dancing through more than two animations is left out")
                    });
                    (first.name, second.name) = ("danceLeft".to_owned(), "danceRight".to_owned());
                }
                only => only.iter_mut().for_each(|animation| animation.looped = false),
            }
        }
        prop.starting_animation =
            prop.animations.first().filter(|_| kind != "none").map(|first| first.name.clone());
    }
}
