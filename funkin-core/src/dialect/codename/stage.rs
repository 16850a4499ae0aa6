//! `data/stages/<id>.xml`, whose elements are drawn in their order.

use std::sync::Arc;

use super::markup::{self, Context, pair, point};
use super::property;
use super::sprite::{self, Playing};
use crate::geometry::{Vec2, vec2};
use crate::model::{PropDef, Role, Slot, StageDef, Visibility};
use crate::xml::Tree;

const USUAL_ZOOM: f32 = 1.05;
const USUAL_RATINGS: Vec2 = vec2(704.0, 300.0);

struct Reader<'a> {
    stage: StageDef,
    /// Empty, or with its final slash.
    folder: String,
    cx: Context<'a>,
}

pub(super) fn read(root: &Tree<'_>, cx: Context<'_>) -> StageDef {
    let mut stage = StageDef {
        name: root.get("name"),
        zoom: root.number("zoom").unwrap_or(USUAL_ZOOM),
        camera_start: Some(point(root, ["startCamPosX", "startCamPosY"], Vec2::ZERO)),
        props: Some(Vec::new()),
        markup: Some(Arc::new(markup::keep(root))),
        ..StageDef::default()
    };
    // Slots that the file leaves out go on top.
    for role in Role::ALL {
        stage.slots[role].z += 1 << 30;
    }
    let folder = root.get("folder").map(|folder| folder + "/").unwrap_or_default();
    let mut reader = Reader { stage, folder, cx };
    let mut z = 0;
    reader.children(root, &Visibility::default(), &mut z);
    cx.finish(root, &["editorName"]);
    reader.stage
}

impl Reader<'_> {
    fn children(&mut self, parent: &Tree<'_>, visibility: &Visibility, z: &mut i64) {
        for element in parent.children() {
            *z += 1;
            match element.name().as_str() {
                "sprite" | "spr" | "sparrow" | "solid" | "box" => {
                    if let Some(prop) = self.prop(element) {
                        let prop = PropDef { z: *z, visibility: visibility.clone(), ..prop };
                        self.stage.props.get_or_insert_default().push(prop);
                    }
                }
                "high-memory" => {
                    self.children(element, &Visibility { low_quality: false, ..visibility.clone() }, z)
                }
                "low-memory" => {
                    self.children(element, &Visibility { high_quality: false, ..visibility.clone() }, z)
                }
                "ratings" | "combo" => self.stage.ratings = Some(point(element, ["x", "y"], USUAL_RATINGS)),
                "character" | "char" => {
                    if let Some(name) = self.cx.report.ok(element.required("name")) {
                        let slot = Slot { z: *z, ..self.slot(element, None) };
                        match Slot::role_called(&name) {
                            Some(role) => self.stage.slots[role] = slot,
                            None => _ = self.stage.named_slots.insert(name, slot),
                        }
                    }
                }
                name => match Role::from_word(name) {
                    Some(role) => self.stage.slots[role] = Slot { z: *z, ..self.slot(element, Some(role)) },
                    None => self.cx.pass_over(element),
                },
            }
        }
    }

    fn slot(&self, element: &Tree<'_>, role: Option<Role>) -> Slot {
        let usual_slots = StageDef::default().slots;
        let (corner, scroll) = match role {
            Some(role) => (usual_slots[role].corner(role), usual_slots[role].scroll),
            None => (Vec2::ZERO, Vec2::ONE),
        };
        let mut is_flipped = match ["flip", "flipX"].map(|name| element.get(name)) {
            [None, None] => role == Some(Role::Player),
            written => written.iter().flatten().any(|value| value == "true"),
        };
        // While `<property>` elements are applied, `feet` holds the corner and `stretch` the whole scale.
        let mut slot = Slot {
            stretch: pair(element, ["scale", "scalex", "scaley"], Vec2::ONE),
            scroll: pair(element, ["scroll", "scrollx", "scrolly"], scroll),
            skew: point(element, ["skewx", "skewy"], Vec2::ZERO),
            spacing: point(element, ["spacingx", "spacingy"], Slot::USUAL_SPACING),
            camera: point(element, ["camxoffset", "camyoffset"], Vec2::ZERO),
            alpha: element.number("alpha").unwrap_or(1.0),
            angle: element.number("angle").unwrap_or(0.0),
            zoom_factor: element.number("zoomfactor").unwrap_or(1.0),
            ..Slot::at_feet(point(element, ["x", "y"], corner))
        };
        for child in element.children() {
            match child.name().as_str() {
                "property" => property::apply_to_slot(child, &mut slot, &mut is_flipped, self.cx),
                _ => self.cx.pass_over(child),
            }
        }
        self.cx.finish(element, &["name"]);

        let facing = match role {
            _ if is_flipped => Role::Player,
            Some(Role::Girlfriend) => Role::Girlfriend,
            _ => Role::Opponent,
        };
        slot.facing = (role != Some(facing)).then_some(facing);
        slot.feet = Slot::at_corner(slot.feet, facing).feet;
        slot.camera += usual_slots[facing].camera;
        if slot.stretch.x == slot.stretch.y {
            (slot.scale, slot.stretch) = (slot.stretch.x, Vec2::ONE);
        }
        slot
    }

    fn prop(&self, element: &Tree<'_>) -> Option<PropDef> {
        let name = self.cx.report.ok(element.required("name"))?;
        if matches!(element.name().as_str(), "solid" | "box") {
            return Some(sprite::plain(element, name, self.cx));
        }
        let key = format!("{}{}", self.folder, self.cx.report.ok(element.required("sprite"))?);
        Some(sprite::pictured(element, name, &key, Playing::AtOnce, self.cx))
    }
}
